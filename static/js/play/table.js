/** The game on the page: its state, and the requests that change it. Other modules subscribe. */

import { ApiError, api } from "../api.js";
import { setPlayerName } from "../lobby/socket.js";
import { toast, toastError } from "../notify.js";
import { Queue } from "../queue.js";
import { idInAddress, showAddress } from "./address.js";
import { Connection } from "./connection.js";
import { offerToMe } from "./facts.js";
import { Pacer } from "./pacer.js";
import { describe, draftState } from "./rules.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").GameMessage} GameMessage */
/** @typedef {import("schemas").NewGame} NewGame */
/** @typedef {{rules: Rules, planned: NewGame}} Draft */
/** @typedef {(import("schemas").Step | import("schemas").Anytime)["type"]} Action */

export class Table {
  /** @type {{cell: number, cheat?: number} | null} Our move, shown until the server answers. */
  pending = null;
  /** @type {import("schemas").Frame | null} An earlier position that is being looked at. */
  frame = null;
  /** @type {Record<number, import("../board.js").Label>} */
  labels = {};
  /** @type {string} What the next tap on the board will do, when that is not just to move. */
  prompt = "";
  /** @type {string} The name that the draft will be sent to as a challenge, if any. */
  challenged = "";
  /** @type {(import("schemas").Presence & {at: number}) | null} */
  presence = null;
  /** @type {import("schemas").Stakes | null} What the invite on show would put at stake for the viewer. */
  stakes = null;
  /** When the state arrived, by a clock that the device's time of day cannot upset. */
  receivedAt = performance.now();
  /** @type {number | null} Since when, by the same clock, the site has not answered. */
  downSince = null;
  /** Whether the viewer was a player of this game until their login ended. */
  lostSeat = false;
  /** True while the game on show gives way to the one that follows it. */
  isContinuing = false;

  /** @type {((state: State, before?: State) => void)[]} */
  #stateListeners = [];
  /** @type {(() => void)[]} */
  #painters = [];
  /** @type {((message: GameMessage) => void)[]} */
  #messageListeners = [];
  /** @type {Connection | null} */
  #connection = null;
  /** @type {NewGame} What the draft will become. */
  #planned = { opponent: "local" };
  #pacer = new Pacer((state) => this.#update(state));
  #turnBegan = performance.now();
  /** One request at a time, so that each acts on the version that the one before it made. */
  #requests = new Queue();
  #moveSettled = () => {};

  /**
   * @param {Rules} rules
   * @param {State | null} state
   */
  constructor(rules, state) {
    this.rules = rules;
    this.state = state ?? draftState(rules, "local", "X");
    if (state) this.#connect();
  }

  /** @param {(state: State, before?: State) => void} listener Called now, and for each state. */
  onState(listener) {
    this.#stateListeners.push(listener);
    listener(this.state);
  }

  /** @param {() => void} painter Called whenever anything on show may have changed. */
  onPaint(painter) {
    this.#painters.push(painter);
  }

  /** @param {(message: GameMessage) => void} listener */
  onMessage(listener) {
    this.#messageListeners.push(listener);
  }

  paint() {
    for (const painter of this.#painters) painter();
  }

  /** @param {Record<number, import("../board.js").Label>} labels Kept until the game moves on. */
  setLabels(labels) {
    this.labels = labels;
    this.paint();
  }

  /** @param {object} message */
  send(message) {
    this.#connection?.send(message);
  }

  /**
   * Shows the board of a game that is made at its first move, and not before. A move that is
   * tapped while the rules are on their way waits for them.
   * @param {() => Promise<Draft | null>} plan Null keeps what is on show.
   */
  redraft(plan) {
    return this.#enqueue(async () => {
      const draft = await plan();
      if (draft) this.draft(draft);
    });
  }

  /** @param {Draft} draft */
  draft({ rules, planned }) {
    const state = draftState(rules, planned.opponent, planned.seat ?? "X");
    const sameBoard = !this.state.id && state.size === this.state.size;
    const tapped = sameBoard && state.legal.includes(this.pending?.cell ?? -1);
    this.#planned = planned;
    this.#switchTo(state, rules, tapped ? this.pending : null);
  }

  /** @param {string} id */
  open(id) {
    return this.#enqueue(async () => {
      if (id !== this.state.id) await this.#enter(await api("GET", `/games/${id}`));
    });
  }

  /** Shows the game that the address names, after Back or Forward. */
  followAddress() {
    return this.#enqueue(async () => {
      const id = idInAddress();
      if (!id || id === this.state.id) return;
      try {
        const state = await api("GET", `/games/${id}`);
        const rules = await describe(state);
        if (id === idInAddress()) this.#switchTo(state, rules);
      } catch (error) {
        showAddress(this.state.id);
        throw error;
      }
    });
  }

  /** @param {NewGame} [spec] By default, the game that the draft shows. */
  start(spec) {
    return this.#aboutThisGame(async () => {
      if (spec || !this.state.id)
        await this.#enter(await api("POST", "/games", spec ?? this.#planned));
    });
  }

  join() {
    return this.#aboutThisGame((id) => this.#jumpTo(() => api("POST", `/games/${id}/join`)));
  }

  /**
   * @param {number} cell
   * @param {number} [cheat]
   */
  move(cell, cheat) {
    const pending = { cell, cheat };
    const thought = (performance.now() - this.#turnBegan) / 1000;
    this.pending = pending;
    this.paint();
    return this.#enqueue(async () => {
      if (this.pending !== pending) return;
      if (!this.state.id) await this.#enter(await api("POST", "/games", this.#planned), pending);
      this.#connection?.play({ type: "move", ...pending, version: this.state.version, thought });
      await new Promise((resolve) => {
        this.#moveSettled = () => resolve(null);
      });
    });
  }

  /** @param {Action} type Any action but a move, or an answer to an offer. */
  act(type) {
    return this.#aboutThisGame(async (id) => {
      this.#pacer.flush();
      const send = () => this.#post({ type, version: this.state.version });
      if (type === "rematch" && this.state.opponent !== "friend") return this.#startNext();
      await send().catch(async (error) => {
        // The computer's reply crossed our undo, which still means "back to my turn".
        if (!(error instanceof ApiError && error.code === "stale" && type === "undo")) throw error;
        this.#update(await api("GET", `/games/${id}`));
        return send();
      });
    });
  }

  /**
   * The server refuses it if the offer that is on show no longer stands.
   * @param {Action} type "decline", or the kind of offer to accept.
   */
  answer(type) {
    const { version } = this.state;
    const offer = /** @type {import("schemas").Step["offer"]} */ (offerToMe(this.state));
    return this.#aboutThisGame(() =>
      this.#post(type === "decline" ? { type, version, offer } : { type, version, accept: true }),
    );
  }

  /** @param {{type: Action, version: number, accept?: boolean, offer?: import("schemas").Step["offer"]}} action */
  async #post(action) {
    const before = this.state;
    const reply = await api("POST", `/games/${before.id}/actions`, action);
    if (reply.id !== before.id) return this.#enter(reply);
    this.#pacer.flush();
    // Offers and the tally change within a version, so what the socket has brought may be newer.
    if (this.state === before || reply.version > this.state.version) this.#update(reply);
  }

  async #startNext() {
    const { id } = this.state;
    this.isContinuing = true;
    await this.#jumpTo(async () => {
      const { next } = await api("POST", `/games/${id}/actions`, { type: "rematch" });
      return api("GET", `/games/${next}`);
    }).finally(() => {
      this.isContinuing = false;
    });
  }

  /** @param {(id: string) => Promise<unknown>} request Dropped if another game is on show by its turn. */
  #aboutThisGame(request) {
    const { id } = this.state;
    return this.#enqueue(async () => id === this.state.id && request(id));
  }

  /** @param {() => Promise<unknown>} request A refusal is shown, and takes back a pending move. */
  #enqueue(request) {
    return this.#requests.add(async () => {
      try {
        await request();
      } catch (error) {
        this.#settleMove();
        this.paint();
        toastError(error);
      }
    });
  }

  /**
   * Goes to the state that a request gives, without showing the steps on the way to it.
   * @param {() => Promise<State>} request
   */
  async #jumpTo(request) {
    this.#connection?.close();
    try {
      await this.#enter(await request());
    } catch (error) {
      this.#connect();
      throw error;
    }
  }

  /**
   * @param {State} state
   * @param {Table["pending"]} [pending] A first move, made before the game existed.
   */
  async #enter(state, pending) {
    const me = state.seats[0] && state.players[state.seats[0]];
    if (me) setPlayerName(me.name);
    this.#switchTo(state, await describe(state), pending);
  }

  /**
   * @param {State} state
   * @param {Rules} rules
   * @param {Table["pending"]} pending
   */
  #switchTo(state, rules, pending = null) {
    showAddress(state.id);
    if (state.id) this.challenged = "";
    this.#settleMove();
    this.#pacer.restart(state);
    Object.assign(this, { rules, pending, presence: null, stakes: null, frame: null, labels: {} });
    this.#turnBegan = performance.now();
    this.#show(state);
    this.#connect();
  }

  #connect() {
    this.#connection?.close();
    this.#connection = this.state.id
      ? new Connection(
          this.state,
          (message) => this.#receive(message),
          () => this.#lost(),
        )
      : null;
  }

  #lost() {
    // When it is this device that has no network, the server's clocks run on.
    this.downSince = navigator.onLine ? (this.downSince ?? performance.now()) : null;
    this.presence = null;
    this.paint();
  }

  /** @param {GameMessage} message */
  #receive(message) {
    if (message.type === "state") {
      this.#pacer.add(message);
    } else if (message.type === "presence") {
      this.presence = { ...message, at: performance.now() };
      this.paint();
    } else if (message.type === "error") {
      this.#settleMove();
      this.paint();
      toast(message.message);
    }
    for (const listener of this.#messageListeners) listener(message);
  }

  /** @param {State} state News of the game on show. What is late or another game's is dropped. */
  #update(state) {
    const before = this.state;
    if (state.id !== before.id || state.version < before.version) return;
    if (state.version > before.version) {
      this.#settleMove();
      this.labels = {};
      this.#turnBegan = performance.now();
    }
    this.#show(state);
    if (state.next && !before.next && state.seats.length) this.open(state.next);
  }

  /** @param {State} state */
  #show(state) {
    const before = this.state;
    this.state = state;
    this.receivedAt = performance.now();
    this.downSince = null;
    const wasSeated = state.id === before.id && (this.lostSeat || before.seats.length > 0);
    this.lostSeat = Boolean(state.id) && wasSeated && !state.seats.length;
    for (const listener of this.#stateListeners) listener(state, before);
    this.paint();
  }

  #settleMove() {
    this.pending = null;
    this.#moveSettled();
  }
}
