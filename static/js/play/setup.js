/** Choosing a game: the four ways to play, and the draft that the board shows meanwhile. */

import { loadChoices, onlineSetup, SEEK_ON_ARRIVAL, saveChoices } from "../choices.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { QuickMatch } from "../lobby/quick-match.js";
import { toast, toastError } from "../notify.js";
import { onTap } from "../taps.js";
import { idInAddress } from "./address.js";
import { isOwnOffline, mySide } from "./facts.js";
import { propose } from "./invite.js";
import { Options } from "./options.js";
import { describe } from "./rules.js";
import { levelName, listenToForm, paintForm } from "./setup-form.js";
import { showTerms } from "./setup-terms.js";

/** @typedef {import("../choices.js").Choices} Choices */
/** @typedef {import("./types.js").Rules} Rules */

export class Setup {
  #choices = loadChoices();
  #ways = [...find("#ways", HTMLElement).querySelectorAll("button")];
  /** @type {Promise<unknown>} A game is started only after the last change. */
  #changed = Promise.resolve();
  #table;
  #options;
  #quickMatch;
  #focusBoard;

  /**
   * @param {import("./table.js").Table} table
   * @param {() => void} focusBoard
   */
  constructor(table, focusBoard) {
    this.#table = table;
    this.#focusBoard = focusBoard;
    this.#options = new Options(table, () => this.#choose(this.#choicesOfGame(), table.rules));
    this.#quickMatch = new QuickMatch(table, () => this.#playComputerNow());
    listenToForm(
      (change) => this.#change(change),
      (name) => this.#challenge(name),
      focusBoard,
    );
    for (const way of this.#ways) onTap(way, () => this.#chooseWay(way.value));
    table.onPaint(() => {
      for (const way of this.#ways.slice(0, 2))
        way.ariaPressed = String(way.value === this.#choices.mode && !table.challenged);
    });
  }

  get isOpen() {
    return this.#options.isOpen;
  }

  /** Shows the remembered choices, then a challenge or quick match that another page asked for. */
  openHome() {
    const name = new URLSearchParams(location.search).get("challenge");
    this.#table.challenged = name ?? "";
    this.#table.draft(this.#choose(this.#choices, this.#table.rules));
    if (name)
      propose(
        this.#table,
        name,
        () => this.#challenge(name),
        () => this.#change(() => ({})),
      );
    if (sessionStorage.getItem(SEEK_ON_ARRIVAL)) this.#chooseWay("quick");
    sessionStorage.removeItem(SEEK_ON_ARRIVAL);
  }

  openGame() {
    this.#table.paint();
    this.#options.openIfAsked();
  }

  /** Opens the options beside the player's own game. Any other gives way to a fresh board. */
  show() {
    if (isOwnOffline(this.#table.state)) return this.#options.toggle();
    const { id } = this.#table.state;
    return this.#leaveIf(() => this.#table.state.id === id);
  }

  /** After Back or Forward to the home page. */
  followAddress() {
    return this.#leaveIf(() => !idInAddress() && Boolean(this.#table.state.id));
  }

  /** @param {() => boolean} stillWanted Asked once the requests before this one have ended. */
  #leaveIf(stillWanted) {
    const table = this.#table;
    return table.redraft(async () =>
      stillWanted() ? this.#choose(this.#choices, table.rules) : null,
    );
  }

  /** @param {(choices: Choices) => Partial<Choices>} change */
  #change(change) {
    const { id } = this.#table.state;
    this.#changed = this.#table.redraft(async () => {
      const choices = { ...this.#choices, ...change(this.#choices) };
      const rules = await describe(choices).catch(toastError);
      // A game that began in the meantime is left alone.
      const shown = this.#table.state.id;
      if (!rules || (shown && shown !== id)) {
        this.#paint(this.#table.rules);
        return null;
      }
      const before = planOf(this.#choices, this.#table.rules);
      const draft = this.#choose(choices, rules);
      return shown && JSON.stringify(draft.planned) === JSON.stringify(before) ? null : draft;
    });
    return this.#changed;
  }

  /**
   * @param {Choices} choices
   * @param {Rules} rules
   * @returns {import("./table.js").Draft}
   */
  #choose(choices, rules) {
    const canPlay = choices.mode === "local" || choices.level in rules.opponents;
    const level = canPlay ? choices.level : "medium";
    if (!canPlay) {
      const names = { wanted: levelName(choices.level), name: levelName(level) };
      toast(gettext("%(wanted)s cannot play on this board, so you play %(name)s.", names));
    }
    this.#choices = { ...choices, ...rules.setup, level };
    saveChoices(this.#choices);
    this.#paint(rules);
    return { rules, planned: planOf(this.#choices, rules) };
  }

  /** @param {Rules} rules */
  #paint(rules) {
    paintForm(this.#choices, rules);
    showTerms(this.#choices, rules, this.#table.challenged);
  }

  /** @returns {Choices} */
  #choicesOfGame() {
    const { state } = this.#table;
    if (state.opponent === "local") return { ...this.#choices, mode: "local" };
    const level = /** @type {Choices["level"]} */ (state.opponent);
    const seat = state.seat === "random" ? "random" : (mySide(state) ?? "X");
    return { ...this.#choices, mode: "computer", level, seat };
  }

  /** @param {string} way */
  async #chooseWay(way) {
    this.#table.challenged = "";
    this.#table.paint();
    if (way === "computer" || way === "local") {
      await this.#change(() => ({ mode: way }));
      return this.#focusBoard();
    }
    if (way === "friend") return this.#invite();
    await this.#changed;
    this.#quickMatch.seek(this.#choices, this.#table.rules.title);
  }

  /** @param {string} name */
  #challenge(name) {
    return this.#invite({ challenge: name, listed: false });
  }

  /** @param {{listed: boolean, challenge: string}} [whom] */
  async #invite(whom) {
    const { id } = this.#table.state;
    await this.#changed;
    if (this.#table.state.id && this.#table.state.id !== id) return;
    const { seat, casual, listed } = this.#choices;
    this.#quickMatch.cancel();
    await this.#table.start({
      ...onlineSetup(this.#choices),
      opponent: "friend",
      seat,
      rated: casual ? false : null,
      listed,
      ...whom,
    });
  }

  async #playComputerNow() {
    if (this.#table.state.id) return;
    await this.#change(() => ({ mode: "computer" }));
    await this.#table.start();
    this.#focusBoard();
  }
}

/**
 * @param {Choices} choices
 * @param {Rules} rules
 * @returns {import("schemas").NewGame}
 */
function planOf({ mode, level, seat }, rules) {
  if (mode === "local") return { ...rules.setup, opponent: mode };
  return { ...rules.setup, opponent: level, seat };
}
