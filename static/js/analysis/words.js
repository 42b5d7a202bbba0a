/** Numbers, cells and results as the learning pages write them. */

import { cellName } from "../board.js";
import { formatNumber, gettext } from "../i18n.js";

/** @param {number} number @param {number} [digits] */
export function signed(number, digits = 0) {
  const size = Number(Math.abs(number).toFixed(digits));
  if (!size) return formatNumber(0);
  return `${number > 0 ? "+" : "−"}${formatNumber(size, { minimumFractionDigits: digits })}`;
}

/** @param {number} cell @param {string} board */
export function placeOf(cell, board) {
  return cellName(cell, Math.sqrt(board.length));
}

/** @param {number} cell @param {string} board @returns Such as "2,3". */
export function shortPlaceOf(cell, board) {
  const size = Math.sqrt(board.length);
  return `${Math.floor(cell / size) + 1},${(cell % size) + 1}`;
}

/** @param {import("schemas").Scene} scene */
export function standing({ turn, winner }) {
  if (turn) return gettext("%(name)s to move", { name: turn });
  return winner ? gettext("%(side)s has won", { side: winner }) : gettext("A draw");
}

/** @param {number} value @returns {"good" | "bad" | "even"} */
export function toneOf(value) {
  if (value === 0) return "even";
  return value > 0 ? "good" : "bad";
}
