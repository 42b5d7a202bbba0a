/** What a screen reader is told about a game. It never says more than the board shows. */

import { cellName, SPOKEN_CONTENT } from "../board.js";
import { asSentence, gettext, listOf } from "../i18n.js";
import { eventsAloud, freshEvents } from "./events.js";
import { result } from "./result.js";
import { turn } from "./words.js";

/** @typedef {import("./types.js").State} State */

/** @param {import("./words.js").Status} status */
export function aloud([headline, detail]) {
  return `${asSentence(headline)} ${detail}`.trim();
}

/** @param {State} state @param {State} before @returns What has changed, and what comes next. */
export function news(state, before) {
  const { size, cues } = state;
  const sentences = [
    lastAction(state, before),
    eventsAloud(freshEvents(state, before), state.board),
  ];
  if (state.status === "over") {
    sentences.push(aloud(result(state)));
  } else {
    sentences.push(asSentence(turn(state)));
    if (cues.active?.length && state.legal.length) sentences.push(whereToPlay(cues.active, size));
    if (state.can.includes("cheat")) sentences.push(gettext("You may cheat on this turn."));
  }
  return sentences.filter(Boolean).join(" ");
}

/** @param {State} state @param {State} before */
function lastAction(state, before) {
  const { board, last, size, moves } = state;
  const mover = before.turn ?? "";
  if (moves.length < before.moves.length) return gettext("Move taken back.");
  if (last !== null && (last !== before.last || board[last] !== before.board[last])) {
    const side = board[last] === "." ? mover : board[last]; // a bomb may have cleared the mark
    return gettext("%(side)s played %(cell)s.", { side, cell: cellName(last, size) });
  }
  // Where moves are listed, a board that changes without one has only had a mark uncovered.
  const moved = !moves.length && board !== before.board && state.turn !== before.turn;
  return moved ? gettext("%(side)s moved.", { side: mover }) : "";
}

/** @param {number[]} active @param {number} size */
function whereToPlay(active, size) {
  if (active.length > size) return gettext("Play in any open board.");
  const cell = cellName(Math.min(...active), size);
  return gettext("Play in the board that starts at %(cell)s.", { cell });
}

/** @param {string} board @returns {string} Row by row. */
export function boardAloud(board) {
  const size = Math.sqrt(board.length);
  const rows = Array.from({ length: size }, (_, index) => {
    const cells = [...board.slice(index * size, (index + 1) * size)];
    const row = index + 1;
    if (cells.every((cell) => cell === ".")) return gettext("Row %(row)s: empty.", { row });
    const contents = listOf(cells.map((cell) => SPOKEN_CONTENT[cell] ?? cell));
    return gettext("Row %(row)s: %(contents)s.", { row, contents });
  });
  return rows.join(" ");
}
