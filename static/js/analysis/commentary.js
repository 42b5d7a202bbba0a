/** What the review says about each move. */

import { gettext } from "../i18n.js";
import { other } from "../play/facts.js";
import { placeOf, signed, standing } from "./words.js";

/** @typedef {import("schemas").Point} Point */
/** @typedef {NonNullable<Point["mistake"]>} Mistake */

/** @param {Mistake} mistake A few words for the list of moves. */
export function mistakeName({ lost, proven }) {
  if (lost === "win") return proven ? gettext("missed a win") : gettext("missed a win?");
  return proven ? gettext("lost a draw") : gettext("lost a draw?");
}

/** @param {Point} point */
export function outlook({ value, estimate }) {
  if (value === null) {
    const values = { estimate: signed(estimate * 100) };
    return gettext("No proof: the estimate for X is %(estimate)s.", values);
  }
  if (!value) return gettext("A draw with best play.");
  return gettext("%(side)s wins with best play.", { side: value > 0 ? "X" : "O" });
}

/**
 * @param {Point} here
 * @param {Point | undefined} next Where the move led.
 * @param {number} number The move's, from 1.
 * @returns {[title: string, detail: string]}
 */
export function comment({ scene }, next, number) {
  const { turn: side, board } = scene;
  if (!next || !side) {
    return [side ? gettext("The game ended here") : standing(scene), gettext("The last position.")];
  }
  const { played, mistake } = next;
  const move =
    played === null
      ? gettext("%(name)s ran out of time.", { name: side })
      : gettext("%(side)s played %(cell)s.", { side, cell: placeOf(played, board) });
  if (!mistake) return [gettext("Move %(number)s", { number }), `${move} ${outlook(next)}`];
  const values = { side: other(side), cell: placeOf(mistake.better, board) };
  return [mistakeTitle(mistake, number), `${move} ${evidence(mistake, next.value, values)}`];
}

/** @param {Point} here @param {boolean} onOneDevice @returns What playing on from here means. */
export function offer({ playable, scene: { turn: side } }, onOneDevice) {
  if (!side) return gettext("The game is over here, so there is nothing to play on.");
  if (!playable)
    return gettext("Neither side can make a line here, so there is nothing to play on.");
  return onOneDevice
    ? gettext("You play both sides, and %(side)s moves first.", { side })
    : gettext("You play %(side)s, and move first.", { side });
}

/** @param {Mistake} mistake @param {number} number */
function mistakeTitle({ lost, proven }, number) {
  if (lost === "win") {
    return proven
      ? gettext("Move %(number)s threw away a win", { number })
      : gettext("Move %(number)s may have thrown away a win", { number });
  }
  return proven
    ? gettext("Move %(number)s threw away a draw", { number })
    : gettext("Move %(number)s may have thrown away a draw", { number });
}

/**
 * @param {Mistake} mistake
 * @param {number | null} value Of the position that it led to.
 * @param {{side: string, cell: string}} values Who gains, and the better move.
 */
function evidence({ lost, proven }, value, values) {
  if (!proven) {
    return lost === "win"
      ? gettext(
          "There was a forced win at %(cell)s, and the search finds none after this move.",
          values,
        )
      : gettext(
          "Now %(side)s wins by force. The search prefers %(cell)s, but has no proof for it.",
          values,
        );
  }
  const now = value
    ? gettext("Now %(side)s wins with best play.", values)
    : gettext("Now it is a draw with best play.");
  const better =
    lost === "win"
      ? gettext("Better was %(cell)s, which wins.", values)
      : gettext("Better was %(cell)s, which holds the draw.", values);
  return `${now} ${better}`;
}
