/** Choosing a game: the four ways to play, and the draft that the board shows meanwhile. */

import { loadChoices, onlineSetup, SEEK_ON_ARRIVAL, saveChoices } from "../choices.js";
import { find } from "../dom.js";
import { QuickMatch } from "../lobby/quick-match.js";
import { toastError } from "../notify.js";
import { Queue } from "../queue.js";
import { propose } from "./invite.js";
import { describe } from "./rules.js";
import { listenToForm, paintForm } from "./setup-form.js";

/** @typedef {import("../choices.js").Choices} Choices */

export class Setup {
  #choices = loadChoices();
  #ways = [...find("#ways", HTMLElement).querySelectorAll("button")];
  /** Changes are made in order, and a game is started only after the last of them. */
  #changes = new Queue();
  #table;
  #quickMatch;
  #focusBoard;

  /**
   * @param {import("./table.js").Table} table
   * @param {() => void} focusBoard
   */
  constructor(table, focusBoard) {
    this.#table = table;
    this.#focusBoard = focusBoard;
    this.#quickMatch = new QuickMatch(table, () => this.#playComputerNow());
    listenToForm(
      () => this.#choices,
      (change) => this.#change(change),
      (name) => this.#challenge(name),
      focusBoard,
    );
    for (const way of this.#ways) way.addEventListener("click", () => this.#chooseWay(way.value));
    table.onPaint(() => {
      for (const way of this.#ways.slice(0, 2))
        way.ariaPressed = String(way.value === this.#choices.mode && !table.challenged);
    });
  }

  /** Shows the remembered choices, then a challenge or quick match that another page asked for. */
  openHome() {
    this.#apply(this.#choices, this.#table.rules);
    const name = new URLSearchParams(location.search).get("challenge");
    if (name) propose(this.#table, name, () => this.#challenge(name));
    if (sessionStorage.getItem(SEEK_ON_ARRIVAL)) this.#chooseWay("quick");
    sessionStorage.removeItem(SEEK_ON_ARRIVAL);
  }

  /** Leave the game on show for a fresh board with the same rules. */
  show() {
    return this.#change(this.#table.rules.setup, true);
  }

  /**
   * @param {Partial<Choices>} change
   * @param {boolean} leaving Otherwise a game that began in the meantime is left alone.
   */
  #change(change, leaving = false) {
    return this.#changes.add(async () => {
      const choices = { ...this.#choices, ...change };
      const rules = await describe(choices).catch(toastError);
      const { state, pending } = this.#table;
      if (!leaving && (state.id || pending)) return;
      if (rules) this.#apply(choices, rules);
      else paintForm(this.#choices, this.#table.rules);
    });
  }

  /**
   * @param {Choices} choices
   * @param {import("./types.js").Rules} rules
   */
  #apply(choices, rules) {
    const { mode, seat } = choices;
    const level = choices.level in rules.opponents ? choices.level : "medium";
    this.#choices = { ...choices, ...rules.setup, level };
    saveChoices(this.#choices);
    paintForm(this.#choices, rules);
    this.#table.draft(rules, { ...rules.setup, opponent: mode === "local" ? mode : level, seat });
  }

  /** @param {string} way */
  async #chooseWay(way) {
    this.#table.challenged = "";
    this.#table.paint();
    if (way === "computer" || way === "local") {
      await this.#change({ mode: way });
      return this.#focusBoard();
    }
    if (way === "friend") return this.#invite({ listed: this.#choices.listed });
    await this.#changes.finished();
    this.#quickMatch.seek(onlineSetup(this.#choices));
  }

  /** @param {string} name */
  #challenge(name) {
    return this.#invite({ challenge: name, listed: false });
  }

  /** @param {{listed: boolean, challenge?: string}} whom */
  async #invite(whom) {
    await this.#changes.finished();
    const { seat, casual } = this.#choices;
    const terms = { seat, rated: casual ? false : null };
    this.#quickMatch.cancel();
    await this.#table.start({
      ...onlineSetup(this.#choices),
      opponent: "friend",
      ...terms,
      ...whom,
    });
  }

  async #playComputerNow() {
    await this.#change({ mode: "computer" });
    await this.#table.start();
    this.#focusBoard();
  }
}
