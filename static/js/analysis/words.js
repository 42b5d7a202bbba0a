/** Numbers, cells and results as the learning pages write them. */

import { cellName } from "../board.js";

/** @param {number} number @param {number} [digits] */
export function signed(number, digits = 0) {
  const text = Math.abs(number).toFixed(digits);
  return Number(text) ? `${number > 0 ? "+" : "−"}${text}` : "0";
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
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

/** @param {import("./types.js").Scene} scene */
export function standing({ turn, winner }) {
  if (turn) return `${turn} to move`;
  return winner ? `${winner} has won` : "A draw";
}

/** @param {number} value @returns {"good" | "bad" | "even"} */
export function toneOf(value) {
  if (value === 0) return "even";
  return value > 0 ? "good" : "bad";
}
