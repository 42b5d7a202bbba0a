/** The board in play: what it shows, and what choosing a cell does. */

import { Board, DENSE_FROM } from "../board.js";
import { find } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { announce, toast } from "../notify.js";
import { getPreferences, setPreference } from "../preferences.js";
import { boardAloud } from "./speech.js";

export class Surface {
  #element = find("#board", HTMLElement);
  #confirm = find("#confirm-moves input", HTMLInputElement);
  #board = new Board(this.#element, (cell) => this.#tapped(cell));
  /** @type {number | null} Tapped once, and waiting for a second tap or for its cheat. */
  #chosen = null;
  /** @type {number[]} Two players at one device can be quicker than the network. */
  #early = [];
  #cheating = false;
  #peekEnds = 0;
  #table;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./controls.js").Controls} controls
   */
  constructor(table, controls) {
    this.#table = table;
    table.onState((state, before) => this.#onState(state, before));
    table.onPaint(() => this.#paint());
    this.#confirm.checked = getPreferences().confirm_moves;
    this.#confirm.onchange = () => setPreference("confirm_moves", this.#confirm.checked);
    controls.addShortcut("b", gettext("Go to the board"), () => this.focus());
    controls.addShortcut("s", gettext("Speak the board"), () =>
      announce(boardAloud(this.#view().board)),
    );
    controls.add({
      name: "cheat",
      label: pgettext("verb", "Cheat"),
      icon: "mask",
      key: "c",
      place: "next-steps",
      when: (state) => state.can.includes("cheat"),
      pressed: () => this.#cheating,
      repeats: true,
      run: () => this.#toggleCheat(),
    });
  }

  focus() {
    this.#board.focus();
  }

  /**
   * @param {import("./types.js").State} state
   * @param {import("./types.js").State} [before]
   */
  #onState(state, before) {
    if (state.id && state.id === before?.id && state.version === before.version) return;
    this.#chosen = null;
    this.#cheating = false;
    this.#table.prompt = "";
    const { flash } = state.cues;
    this.#peekEnds = flash ? performance.now() + flash.seconds * 1000 : 0;
    if (flash) {
      announce(boardAloud(flash.board));
      setTimeout(() => this.#endPeek(), flash.seconds * 1000);
    }
    if (this.#table.pending) return;
    const early = this.#early.shift();
    if (early !== undefined && state.legal.includes(early))
      queueMicrotask(() => this.#choose(early));
    else this.#early = [];
  }

  #endPeek() {
    this.#peekEnds = 0;
    this.#table.paint();
  }

  /** @returns {import("../board.js").BoardView} */
  #view() {
    const { state, frame, pending, labels } = this.#table;
    if (frame) return { ...frame, labels };
    const { board, turn, line, cues } = state;
    const ahead = pending ? [pending.cell, pending.cheat] : [this.#cheating ? this.#chosen : null];
    return {
      board: this.#peekEnds && cues.flash ? cues.flash.board : board,
      legal: pending ? [] : state.legal,
      last: state.last,
      turn,
      line,
      cues,
      labels,
      selected: this.#chosen === null ? [] : [this.#chosen],
      pending: Object.fromEntries(ahead.filter((cell) => cell != null).map((cell) => [cell, turn])),
    };
  }

  #paint() {
    const { status, size } = this.#table.state;
    this.#board.set(this.#view());
    this.#element.inert = status === "waiting" || Boolean(this.#table.challenged);
    find("#confirm-moves", HTMLElement).hidden = size < DENSE_FROM || status === "over";
  }

  /** @param {number} cell */
  #tapped(cell) {
    if (!this.#table.pending) {
      this.#early = [];
      this.#choose(cell);
    } else if (this.#table.state.opponent === "local" && !this.#needsConfirming()) {
      this.#early.push(cell);
    }
  }

  /** @param {number} cell */
  #choose(cell) {
    const table = this.#table;
    const { state } = table;
    if (table.frame) return this.#explain(gettext("Go back to the latest move to play."));
    if (state.can.includes("start")) {
      table.start();
    } else if (this.#cheating && this.#chosen !== null) {
      if (cell === this.#chosen) this.#toggleCheat();
      else this.#play(this.#chosen, cell);
    } else if (!state.legal.includes(cell)) {
      this.#explain(this.#whyNot(cell));
    } else if (this.#cheating) {
      this.#hold(cell, gettext("Now add an extra mark, or flip one of theirs."));
    } else if (this.#needsConfirming() && this.#chosen !== cell) {
      this.#hold(cell, gettext("Tap the same cell again to play it."));
    } else {
      this.#play(cell);
    }
  }

  #needsConfirming() {
    return getPreferences().confirm_moves && this.#table.state.size >= DENSE_FROM;
  }

  /** @param {number} cell */
  #whyNot(cell) {
    const { legal, board } = this.#table.state;
    if (!legal.length) return gettext("It is not your turn.");
    return board[cell] === "."
      ? gettext("You cannot play there on this turn.")
      : gettext("That cell is taken.");
  }

  /** @param {string} reason */
  #explain(reason) {
    const { status, seats, thinking } = this.#table.state;
    if (status !== "over" && seats.length) (thinking ? announce : toast)(reason);
  }

  /** @param {number | null} cell @param {string} prompt */
  #hold(cell, prompt) {
    this.#chosen = cell;
    this.#table.prompt = prompt;
    if (prompt) announce(prompt);
    this.#table.paint();
  }

  /** @param {number} cell @param {number} [cheat] */
  #play(cell, cheat) {
    this.#cheating = false;
    this.#chosen = null;
    this.#table.prompt = "";
    this.#table.move(cell, cheat);
  }

  #toggleCheat() {
    this.#cheating = !this.#cheating;
    this.#hold(null, this.#cheating ? gettext("Cheating: first choose your real move.") : "");
    this.focus();
  }
}
