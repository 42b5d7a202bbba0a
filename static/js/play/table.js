/** The game on the page: its state, and the requests that change it. Other modules subscribe. */

import { ApiError, api } from "../api.js";
import { setPlayerName } from "../lobby/socket.js";
import { toast, toastError } from "../notify.js";
import { Queue } from "../queue.js";
import { gamePath } from "../terms.js";
import { Connection } from "./connection.js";
import { Pacer } from "./pacer.js";
import { describe, draftState } from "./rules.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").GameMessage} GameMessage */
/** @typedef {import("schemas").NewGame} NewGame */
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
  /** When the state arrived, by a clock that the device's time of day cannot upset. */
  receivedAt = performance.now();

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
   * @param {Rules} rules
   * @param {NewGame} planned Made at the first move, and not before.
   */
  draft(rules, planned) {
    this.#planned = planned;
    this.#switchTo(draftState(rules, planned.opponent, planned.seat ?? "X"), rules);
  }

  /** @param {string} id */
  open(id) {
    return this.#enqueue(async () => this.#enter(await api("GET", `/games/${id}`)));
  }

  /** @param {NewGame} [spec] By default, the game that the draft shows. */
  start(spec) {
    return this.#enqueue(async () => {
      if (!this.state.id) await this.#enter(await api("POST", "/games", spec ?? this.#planned));
    });
  }

  join() {
    return this.#enqueue(() => this.#jumpTo(() => api("POST", `/games/${this.state.id}/join`)));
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

  /** @param {Action} type Any action but a move. */
  act(type) {
    return this.#enqueue(async () => {
      this.#pacer.flush();
      const { id, opponent } = this.state;
      const send = () => api("POST", `/games/${id}/actions`, { type, version: this.state.version });
      if (type === "rematch" && opponent !== "friend") {
        return this.#jumpTo(async () => api("GET", `/games/${(await send()).next}`));
      }
      const reply = await send().catch(async (error) => {
        // The computer's reply crossed our undo, which still means "back to my turn".
        if (!(error instanceof ApiError && error.code === "stale" && type === "undo")) throw error;
        this.#update(await api("GET", `/games/${id}`));
        return send();
      });
      if (reply.id !== id) return this.#enter(reply);
      this.#pacer.flush();
      this.#update(reply);
    });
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
    const path = state.id ? gamePath(state.id) : "/";
    if (location.pathname !== path) history.pushState(null, "", path);
    if (state.id) this.challenged = "";
    this.#settleMove();
    this.#pacer.restart(state);
    Object.assign(this, { rules, pending, presence: null, frame: null, labels: {} });
    this.#turnBegan = performance.now();
    this.#show(state);
    this.#connect();
  }

  #connect() {
    this.#connection?.close();
    this.#connection = this.state.id ? new Connection(this.state, (m) => this.#receive(m)) : null;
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
    for (const listener of this.#stateListeners) listener(state, before);
    this.paint();
  }

  #settleMove() {
    this.pending = null;
    this.#moveSettled();
  }
}
