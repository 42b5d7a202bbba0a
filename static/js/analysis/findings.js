/** The search at work: its depth, nodes and line in a panel, and its verdicts for the board. */

import { el, find, mark, setText } from "../dom.js";
import { formatNumber, gettext, ngettext, pgettext } from "../i18n.js";
import { announce } from "../notify.js";
import { other } from "../play/facts.js";
import { deepen, messageOf } from "./requests.js";
import { placeOf, shortPlaceOf, signed, toneOf } from "./words.js";

/** @typedef {import("schemas").Findings} Findings */
/** @typedef {import("schemas").Worth} Worth */
/** @typedef {import("../board.js").Label} Label */
/** @typedef {import("../board.js").Side} Side */

/** On boards of up to this many cells, a cell has room for a word. */
export const ROOMY_CELLS = 16;

export class FindingsPanel {
  #watching = new AbortController();
  #root;
  #onLabels;

  /**
   * @param {HTMLElement} root Holds analysis/findings.html.
   * @param {(labels: Record<number, Label>) => void} onLabels
   */
  constructor(root, onLabels) {
    this.#root = root;
    this.#onLabels = onLabels;
  }

  /** @param {string} headline Stops the search, and says this instead. */
  clear(headline) {
    this.#watching.abort();
    this.#write({ headline, depth: "–", nodes: "–" });
    this.#part("line").replaceChildren();
    this.#onLabels({});
  }

  /** @param {string} query @param {string} board @param {Side} turn */
  async watch(query, board, turn) {
    this.clear(gettext("Thinking…"));
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    try {
      for await (const findings of deepen(query, signal)) {
        if (signal.aborted) return;
        this.#show(findings, board, turn);
      }
    } catch (error) {
      if (!signal.aborted) this.clear(messageOf(error));
    }
  }

  /** @param {Findings} findings @param {string} board @param {Side} turn */
  #show(findings, board, turn) {
    const { done, best, solved, nodes, line, verdicts } = findings;
    const cell = placeOf(best, board);
    const summary = [outlook(findings, turn), gettext("Best: %(cell)s.", { cell })].join(" ");
    const headline = done ? summary : gettext("Thinking… Best so far: %(cell)s.", { cell });
    const depth = solved ? pgettext("a search's depth", "Full") : String(findings.depth);
    this.#write({ headline, depth, nodes: formatNumber(nodes) });
    if (done) announce(summary);
    const moves = line.map((cell, ply) =>
      el("li", {}, mark(ply % 2 ? other(turn) : turn), shortPlaceOf(cell, board)),
    );
    this.#part("line").replaceChildren(...moves);
    const labels = Object.entries(verdicts).map(([cell, worth]) => {
      const label = labelOf(worth, board.length <= ROOMY_CELLS);
      const standsOut = Number(cell) === best && worth.value === null;
      return [cell, standsOut ? { ...label, tone: "hint" } : label];
    });
    this.#onLabels(Object.fromEntries(labels));
  }

  /** @param {Record<string, string>} texts */
  #write(texts) {
    for (const [name, text] of Object.entries(texts)) setText(this.#part(name), text);
  }

  /** @param {string} name */
  #part(name) {
    return find(`[data-finding="${name}"]`, HTMLElement, this.#root);
  }
}

/** @param {Worth} worth @param {Side} turn */
function outlook({ value, moves, estimate }, turn) {
  if (value === null) {
    const values = { side: turn, estimate: signed(estimate * 100) };
    return gettext("No proof. The estimate for %(side)s is %(estimate)s.", values);
  }
  if (value === 0) return gettext("A draw with best play.");
  const side = value > 0 ? turn : other(turn);
  if (!moves) return gettext("%(side)s wins by force.", { side });
  return ngettext(
    "%(side)s wins within %(count)s move.",
    "%(side)s wins within %(count)s moves.",
    moves,
    { side },
  );
}

/** @param {Worth} worth @param {boolean} roomy @returns {Label} */
function labelOf({ value, moves, estimate }, roomy) {
  if (value === null) {
    const number = signed(estimate * 100);
    return { text: `${number}?`, spoken: gettext("estimate %(number)s", { number }) };
  }
  const tone = toneOf(value);
  const spoken = verdictOf(tone, moves);
  return { text: roomy ? spoken : shortVerdictOf(tone, moves ?? ""), spoken, tone };
}

/** @param {"good" | "bad" | "even"} tone @param {number | null} moves */
function verdictOf(tone, moves) {
  if (tone === "even") return pgettext("what a move does", "Draws");
  if (tone === "good") {
    return moves
      ? ngettext("Wins in %(count)s", "Wins in %(count)s", moves)
      : pgettext("what a move does", "Wins");
  }
  return moves
    ? ngettext("Loses in %(count)s", "Loses in %(count)s", moves)
    : pgettext("what a move does", "Loses");
}

/** @param {"good" | "bad" | "even"} tone @param {number | string} moves */
function shortVerdictOf(tone, moves) {
  return {
    good: pgettext("short for Wins in", "W%(moves)s", { moves }),
    bad: pgettext("short for Loses in", "L%(moves)s", { moves }),
    even: pgettext("short for Draws", "D"),
  }[tone];
}
