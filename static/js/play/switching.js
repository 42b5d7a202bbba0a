/** When one game takes another's place, nothing that was meant for the first may reach it. */

import { find } from "../dom.js";
import { dismiss } from "../notify.js";
import { settle } from "../taps.js";

/** @param {import("./table.js").Table} table */
export function guardSwitches(table) {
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
