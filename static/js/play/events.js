/** What happens in a variant. The server words each event, and sends it for as long as it stays. */

import { cellName, SPOKEN_CONTENT } from "../board.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("schemas").Happening} Happening */

/** @param {State} state @param {State} [before] @returns Those that `before` did not have. */
export function freshEvents({ cues, moves }, before) {
  // An undo brings back old events, which are not news.
  if (!before || moves.length < before.moves.length) return [];
  const known = before.cues.events ?? [];
  return (cues.events ?? []).filter(
    ({ ply, kind }) => !known.some((old) => old.ply === ply && old.kind === kind),
  );
}

/** @param {Happening[] | undefined} events @param {string} board */
export function eventsAloud(events, board) {
  return (events ?? []).flatMap(({ text, cells }) => [text, ...where(cells, board)]).join(" ");
}

/** @param {number[]} cells One, or a square of them. @param {string} board */
function where(cells, board) {
  if (!cells.length) return [];
  const size = Math.sqrt(board.length);
  const [first, last] = [cellName(Math.min(...cells), size), cellName(Math.max(...cells), size)];
  if (cells.length > 1) return [gettext("From %(first)s to %(last)s.", { first, last })];
  const content = SPOKEN_CONTENT[board[cells[0]]] ?? board[cells[0]];
  return [gettext("At %(cell)s: %(content)s.", { cell: first, content })];
}

/** @param {import("./table.js").Table} table Keeps room for news, and makes it stand out. */
export function stressEvents(table) {
  const status = find("#status", HTMLElement);
  const detail = find("#detail", HTMLElement);
  table.onPaint(() => {
    const { events, note } = table.state.cues;
    status.classList.toggle("eventful", Boolean(events));
    detail.classList.toggle("event", Boolean(events?.length) && detail.textContent === note);
  });
}
