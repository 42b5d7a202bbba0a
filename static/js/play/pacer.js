/** Holds the computer's reply back for a moment, since an instant one is hard to follow. */

const PAUSE_MS = 450;

/** @typedef {import("./types.js").State} State */

export class Pacer {
  /** @type {State[]} */
  #held = [];
  #notBefore = 0;
  #timer = 0;
  #show;

  /** @param {(state: State) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {State} state The first of a game, which is on show already. */
  restart(state) {
    clearTimeout(this.#timer);
    this.#held = [];
    this.#notBefore = state.thinking ? performance.now() + PAUSE_MS : 0;
  }

  /** @param {State} state */
  add(state) {
    this.#held.push(state);
    this.#release();
  }

  /** Show all that is held, because the player is about to act on it. */
  flush() {
    for (const state of this.#held.splice(0)) this.#show(state);
    this.#notBefore = 0;
  }

  #release() {
    clearTimeout(this.#timer);
    const next = this.#held[0];
    if (!next) return;
    // The pause must not come out of the player's time.
    const timed = next.clock !== null || next.countdown !== null;
    const wait = timed ? 0 : this.#notBefore - performance.now();
    if (wait > 0 && !next.thinking) {
      this.#timer = setTimeout(() => this.#release(), wait);
      return;
    }
    this.#held.shift();
    if (next.thinking) this.#notBefore = performance.now() + PAUSE_MS;
    this.#show(next);
    this.#release();
  }
}
