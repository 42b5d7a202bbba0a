/** The search at work: its depth, nodes and line in a panel, and its verdicts for the board. */

import { el, find, mark, setText } from "../dom.js";
import { announce } from "../notify.js";
import { other } from "../play/facts.js";
import { deepen, messageOf } from "./requests.js";
import { counted, placeOf, shortPlaceOf, signed, toneOf } from "./words.js";

/** @typedef {import("./types.js").Findings} Findings */
/** @typedef {import("./types.js").Worth} Worth */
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
    this.clear("Thinking…");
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
    const { done, best, depth, nodes, line, verdicts } = findings;
    const summary = `${outlook(findings, turn)} Best: ${placeOf(best, board)}.`;
    const headline = done ? summary : `Thinking… Best so far: ${placeOf(best, board)}.`;
    this.#write({ headline, depth: String(depth), nodes: nodes.toLocaleString("en") });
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
  if (value === null) return `No proof. The estimate for ${turn} is ${signed(estimate * 100)}.`;
  if (value === 0) return "A draw with best play.";
  const winner = value > 0 ? turn : other(turn);
  return `${winner} wins ${moves ? `within ${counted(moves, "move")}` : "by force"}.`;
}

/** @param {Worth} worth @param {boolean} roomy @returns {Label} */
function labelOf({ value, moves, estimate }, roomy) {
  if (value === null) {
    const number = signed(estimate * 100);
    return { text: `${number}?`, spoken: `estimate ${number}` };
  }
  const tone = toneOf(value);
  const [word, letter] = { good: ["Wins", "W"], bad: ["Loses", "L"], even: ["Draws", "D"] }[tone];
  const spoken = moves ? `${word} in ${moves}` : `${word}`;
  return { text: roomy ? spoken : `${letter}${moves ?? ""}`, spoken, tone };
}
