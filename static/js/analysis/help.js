/** Hints and the thinking panel in a game. Either counts as help, so the page asks first. */

import { api } from "../api.js";
import { el, find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce, ask, toastError } from "../notify.js";
import { FindingsPanel } from "./findings.js";
import { retryWhileBusy } from "./requests.js";
import { placeOf } from "./words.js";

/** @typedef {import("../play/types.js").State} State */
/** @typedef {import("../board.js").Label} Label */

/** @type {Label} */
const STAR = { text: "★", spoken: gettext("the hint"), tone: "hint" };

export class Help {
  isThinking = false;
  #root = find("#thinking", HTMLElement);
  #panel = new FindingsPanel(this.#root, (labels) => {
    this.#verdicts = labels;
    this.#draw();
  });
  /** @type {Record<number, Label>} Of the position on show. */
  #verdicts = {};
  /** @type {{text: string, cell?: number} | null} For the latest position. */
  #hint = null;
  /** @type {import("schemas").Frame | null} The earlier position that the panel is about. */
  #frame = null;
  #isAsking = false;
  #table;

  /** @param {import("../play/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    document.head.append(el("link", { rel: "stylesheet", href: this.#root.dataset.stylesheet }));
    table.onState((state, before) => {
      if (!before || isSameVersion(state, before)) return;
      // The next game counts again, so it must ask again.
      if (state.id !== before.id || state.status !== "playing") this.isThinking = false;
      this.#hint = null;
      this.#updatePanel();
    });
    table.onPaint(() => table.frame !== this.#frame && this.#updatePanel());
  }

  async hint() {
    if (this.#hint) return announce(this.#hint.text);
    const asked = await this.#confirm(gettext("Take a hint?"), gettext("Show the hint"));
    if (!asked || this.#hint) return;
    const { id, version, board } = asked;
    this.#setHint({ text: gettext("Looking for a good move…") });
    const given = await retryWhileBusy(() => api("POST", `/games/${id}/hint`, { version })).catch(
      (error) => (isSameVersion(asked, this.#table.state) ? toastError(error) : undefined),
    );
    if (!isSameVersion(asked, this.#table.state)) return;
    if (!given) return this.#setHint(null);
    const values = { cell: placeOf(given.cell, board), reason: given.text };
    this.#setHint({ cell: given.cell, text: gettext("Play %(cell)s. %(reason)s", values) });
  }

  async toggleThinking() {
    const opens = !this.isThinking;
    if (opens) {
      const asked = await this.#confirm(gettext("Watch it think?"), gettext("Open the panel"));
      const opened = asked && (await api("POST", `/games/${asked.id}/assist`).catch(toastError));
      if (opened?.id !== this.#table.state.id) return;
    }
    if (opens === this.isThinking) return;
    this.isThinking = opens;
    this.#updatePanel();
  }

  /** @param {string} title @param {string} yes @returns The state that help was agreed for. */
  async #confirm(title, yes) {
    if (this.#isAsking) return null;
    const { id } = this.#table.state;
    const cost = costOfHelp(this.#table.state);
    this.#isAsking = Boolean(cost);
    const agreed = !cost || (await ask(title, cost, yes));
    this.#isAsking = false;
    return agreed && this.#table.state.id === id ? this.#table.state : null;
  }

  #updatePanel() {
    const { state, frame } = this.#table;
    const { board, turn, cues } = frame ?? state;
    this.#frame = frame;
    this.#root.hidden = !this.isThinking;
    if (!this.isThinking || !turn) return this.#panel.clear("");
    const { win_length, variant, options } = state;
    const rules = { win_length: `${win_length}`, variant, options: JSON.stringify(options) };
    const query = String(new URLSearchParams({ board, turn, ...rules, ...activeOf(cues) }));
    find("#thinking-link", HTMLAnchorElement).search = query;
    this.#panel.watch(query, board, turn);
  }

  /** @param {{text: string, cell?: number} | null} hint */
  #setHint(hint) {
    this.#hint = hint;
    this.#draw();
    if (hint) announce(hint.text);
  }

  #draw() {
    const { text = "", cell } = (!this.#frame && this.#hint) || {};
    const line = find("#hint", HTMLElement);
    setText(line, text);
    line.hidden = !text;
    this.#table.setLabels(
      cell === undefined ? this.#verdicts : { ...this.#verdicts, [cell]: STAR },
    );
  }
}

/** @param {State} state @returns What the player gives up by taking help, if anything. */
function costOfHelp({ ladder, opponent, scored, assisted }) {
  if (ladder) return gettext("This takes the game off the ladder: its result will not score.");
  const movesStep = opponent === "adaptive" && scored && !assisted;
  return movesStep ? gettext("If you win with help, Adaptive will not go up a step.") : "";
}

/**
 * @param {import("schemas").Cues} cues
 * @returns {Record<string, string>} The small board to be played on, if there is only one.
 */
function activeOf({ active, block = 0 }) {
  return active?.length === block ** 2 ? { active: `${active[0]}` } : {};
}

/** @param {State} one @param {State} two */
function isSameVersion(one, two) {
  return one.id === two.id && one.version === two.version;
}
