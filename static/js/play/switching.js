/** A tap or a dialog that was meant for one game, or one turn, never reaches the next. */

import { find } from "../dom.js";
import { dismiss } from "../notify.js";
import { settle } from "../taps.js";

/** @param {import("./table.js").Table} table */
export function guardSwitches(table) {
  // With hidden marks on one device, a double tap would play the same cell for the other side.
  table.onPaint(() => {
    const cell = document.querySelector(`#board [data-cell="${table.pending?.cell}"]`);
    if (cell) settle(cell);
  });
  table.onState((state, before) => {
    if (!before || table.pending) return;
    if (state.id !== before.id) dismiss("dialog");
    else if (state.status !== before.status) dismiss("dialog.question");
    const isNew = state.id !== before.id || state.status !== before.status;
    // Only an online game can begin without the player's asking for it at that moment.
    if (isNew && state.opponent === "friend" && state.status !== "over")
      settle(find(".stage", HTMLElement));
  });
}
