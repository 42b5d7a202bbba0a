/** Decides whether a press of a control can be what the player meant. */

import { SETTLE_MS, settle } from "../taps.js";

export class Guard {
  isBusy = false;
  #notBefore = 0;
  #subject = "";
  /** @type {{x: number, y: number, words: string} | undefined} */
  #seen;
  #button;
  #repeats;

  /**
   * @param {HTMLElement} button
   * @param {boolean} repeats Whether two quick presses mean it twice.
   */
  constructor(button, repeats) {
    this.#button = button;
    this.#repeats = repeats;
  }

  /** @param {string} subject The game, and perhaps the offer, that the control acts on now. */
  isAbout(subject) {
    if (this.#subject && subject !== this.#subject) this.#pause();
    this.#subject = subject;
  }

  /** A button that has just appeared, moved or changed its words ignores taps, but not its key. */
  noticeMoves() {
    const { left, top, width, height } = this.#button.getBoundingClientRect();
    const before = this.#seen;
    const words = width ? this.#button.textContent : "";
    const now = { x: left + width / 2 + scrollX, y: top + height / 2 + scrollY, words };
    this.#seen = now;
    if (!before || !width) return;
    const moved = Math.abs(now.x - before.x) > width / 4 || Math.abs(now.y - before.y) > height / 4;
    if (moved || words !== before.words) settle(this.#button);
  }

  /**
   * @param {() => unknown} action
   * @param {() => void} paint Called when `isBusy` changes.
   */
  async run(action, paint) {
    if (performance.now() < this.#notBefore) return;
    if (this.#repeats) return action();
    this.#pause();
    this.isBusy = true;
    try {
      const done = action();
      paint();
      await done;
    } finally {
      this.isBusy = false;
      paint();
    }
  }

  #pause() {
    this.#notBefore = performance.now() + SETTLE_MS;
    settle(this.#button);
  }
}
