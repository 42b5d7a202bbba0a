/** Hints and the thinking panel in a game. Either takes it off the ladder, after asking. */

import { api } from "../api.js";
import { el, find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce, ask, toastError } from "../notify.js";
import { FindingsPanel } from "./findings.js";
import { retryWhileBusy } from "./requests.js";
import { placeOf } from "./words.js";

/** @typedef {import("../play/types.js").State} State */

export class Help {
  isThinking = false;
  #root = find("#thinking", HTMLElement);
  #hint = find("#hint", HTMLElement);
  #panel = new FindingsPanel(this.#root, (labels) => this.#table.setLabels(labels));
  #table;

  /** @param {import("../play/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    document.head.append(el("link", { rel: "stylesheet", href: this.#root.dataset.stylesheet }));
    table.onState((state, before) => {
      if (!before || isSameVersion(state, before)) return;
      // The next game counts on the ladder again, so it must ask again.
      if (state.id !== before.id || state.status !== "playing") this.isThinking = false;
      this.#showHint("");
      this.#updatePanel();
    });
  }

  async hint() {
    const asked = await this.#confirmLeavingLadder(
      gettext("Take a hint?"),
      gettext("Show the hint"),
    );
    if (!asked) return;
    const { id, version, board } = asked;
    this.#showHint(gettext("Looking for a good move…"));
    try {
      const { cell, text } = await retryWhileBusy(() =>
        api("POST", `/games/${id}/hint`, { version }),
      );
      if (!isSameVersion(asked, this.#table.state)) return;
      const label = { text: "★", spoken: gettext("the hint"), tone: /** @type {const} */ ("hint") };
      this.#table.setLabels({ ...this.#table.labels, [cell]: label });
      this.#showHint(
        gettext("Play %(cell)s. %(reason)s", { cell: placeOf(cell, board), reason: text }),
      );
    } catch (error) {
      this.#showHint("");
      toastError(error);
    }
  }

  async toggleThinking() {
    if (!this.isThinking) {
      const asked = await this.#confirmLeavingLadder(
        gettext("Watch it think?"),
        gettext("Open the panel"),
      );
      const opened = asked && (await api("POST", `/games/${asked.id}/assist`).catch(toastError));
      if (opened?.id !== this.#table.state.id) return;
    }
    this.isThinking = !this.isThinking;
    this.#updatePanel();
  }

  /** @param {string} title @param {string} yes @returns The state that help was agreed for. */
  async #confirmLeavingLadder(title, yes) {
    const { ladder, id } = this.#table.state;
    const text = gettext("This takes the game off the ladder: its result will not score.");
    if (ladder && !(await ask(title, text, yes))) return null;
    return this.#table.state.id === id ? this.#table.state : null;
  }

  #updatePanel() {
    const { board, turn, win_length, variant, options } = this.#table.state;
    this.#root.hidden = !this.isThinking;
    if (!this.isThinking || !turn) return this.#panel.clear("");
    const rules = { win_length: `${win_length}`, variant, options: JSON.stringify(options) };
    const query = String(new URLSearchParams({ board, turn, ...rules }));
    find("#thinking-link", HTMLAnchorElement).search = query;
    this.#panel.watch(query, board, turn);
  }

  /** @param {string} text */
  #showHint(text) {
    setText(this.#hint, text);
    this.#hint.hidden = !text;
    if (text) announce(text);
  }
}

/** @param {State} one @param {State} two */
function isSameVersion(one, two) {
  return one.id === two.id && one.version === two.version;
}
