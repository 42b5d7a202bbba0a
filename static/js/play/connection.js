/** The socket of one game. It gets each move applied exactly once, whatever the network does. */

import { gettext } from "../i18n.js";
import { banner, removeBanner } from "../notify.js";
import { Socket } from "../socket.js";

const PING_MS = 2000;

/** @typedef {import("schemas").Play} Move */
/** @typedef {import("./types.js").GameMessage} GameMessage */

export class Connection {
  /** @type {Move | null} Kept until the game moves on or the server refuses it. */
  #move = null;
  #copiesSent = 0;
  #sentAt = 0;
  /** @type {HTMLElement | null} */
  #banner = null;
  #version;
  #onMessage;
  #onLost;
  #socket;

  /**
   * @param {import("./types.js").State} state
   * @param {(message: GameMessage) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(state, onMessage, onLost) {
    this.#version = state.version;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.#socket = new Socket(`/ws/games/${state.id}/`, PING_MS, {
      onMessage: (message) => this.#receive(message),
      onLost: () => this.#lost(),
    });
  }

  /** @param {Move} move */
  play(move) {
    this.#move = move;
    this.#copiesSent = 0;
    this.#sendMove();
  }

  /** @param {object} message Dropped if the connection is down. */
  send(message) {
    this.#socket.send(message);
  }

  close() {
    this.#socket.close();
    this.#removeBanner();
  }

  /** Sending twice is safe: the move names its version, so a second copy is refused as stale. */
  #sendMove() {
    if (!this.#move || !this.#socket.send(this.#move)) return;
    this.#copiesSent++;
    this.#sentAt = performance.now();
  }

  /** @param {GameMessage} message */
  #receive(message) {
    if (message.type === "state") {
      this.#removeBanner();
      this.#version = message.version;
      if (this.#move && message.version > this.#move.version) this.#dropOldMove();
    } else if (message.type === "error") {
      if (message.code === "stale" && this.#copiesSent > 1) return;
      this.#move = null;
    } else if (message.type === "pong" && (message.version ?? 0) > this.#version) {
      this.send({ type: "sync" });
    }
    if (performance.now() - this.#sentAt > PING_MS || !this.#copiesSent) this.#sendMove();
    this.#onMessage(message);
  }

  #dropOldMove() {
    this.#move = null;
    if (this.#copiesSent) return;
    this.#onMessage({
      type: "error",
      code: "stale",
      message: gettext("The game moved on before your move could be sent."),
    });
  }

  #lost() {
    this.#sentAt = Number.NEGATIVE_INFINITY;
    this.#banner ??= banner(gettext("Connection lost. Reconnecting…"));
    this.#onLost();
  }

  #removeBanner() {
    if (this.#banner) removeBanner(this.#banner);
    this.#banner = null;
  }
}
