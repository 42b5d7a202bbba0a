/** Shows what the computer does one step at a time, since an instant reply is hard to follow. */

import { freshEvents } from "./events.js";

const PAUSE_MS = 450;
const EVENT_PAUSE_MS = 1000;

/** @typedef {import("./types.js").State} State */

export class Pacer {
  /** @type {State[]} */
  #held = [];
  /** @type {State | undefined} */
  #shown;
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
    this.#shown = state;
    this.#notBefore = state.thinking ? performance.now() + PAUSE_MS : 0;
  }

  /** @param {State} state */
  add(state) {
    this.#held.push(state);
    this.#release();
  }

  /** Show all that is held, because the player is about to act on it. */
  flush() {
    for (const state of this.#held.splice(0)) this.#pass(state);
    this.#notBefore = 0;
  }

  #release() {
    clearTimeout(this.#timer);
    const next = this.#held[0];
    if (!next) return;
    // The pause must not come out of the player's time.
    const timed = next.clock !== null || next.countdown !== null;
    const wait = timed ? 0 : this.#notBefore - performance.now();
    if (wait > 0 && this.#isStep(next)) {
      this.#timer = setTimeout(() => this.#release(), wait);
      return;
    }
    this.#held.shift();
    this.#pass(next);
    this.#release();
  }

  /** @param {State} state */
  #pass(state) {
    if (this.#isStep(state)) {
      const pause = freshEvents(state, this.#shown).length ? EVENT_PAUSE_MS : PAUSE_MS;
      this.#notBefore = state.thinking ? performance.now() + pause : 0;
      this.#shown = state;
    }
    this.#show(state);
  }

  /** @param {State} state @returns Whether something has happened since the state on show. */
  #isStep(state) {
    return state.version > (this.#shown?.version ?? -1);
  }
}
