/** A game whose clock runs against the player is not left without a word. */

import { api } from "../api.js";
import { gettext } from "../i18n.js";
import { warnBeforeLeaving } from "../leaving.js";
import { ask, toast, toastError } from "../notify.js";
import { isOnline, isTicking } from "./facts.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * Trades a running Beat the Clock game for an empty board, whose countdown has not begun.
 * @param {Table} table
 * @returns {Promise<boolean>} Whether the player agreed.
 */
export async function offerToCallOff(table) {
  const text = gettext(
    "The countdown cannot be paused. Nobody wins or loses, and the tally stays.",
  );
  if (!(await ask(gettext("Call off this game?"), text, gettext("Call it off")))) return false;
  await table.act("rematch");
  return !isTicking(table.state);
}

/** @param {Table} table */
export function guardTickingGames(table) {
  warnBeforeLeaving(() => {
    if (!isTicking(table.state)) return null;
    if (!isOnline(table.state)) return offerToCallOff(table);
    const text = gettext("The clock keeps running. Come back in time, or you will lose.");
    return ask(gettext("Leave this game?"), text, gettext("Leave"));
  });

  // Back and a quick match cannot be asked about first.
  table.onState((state, before) => {
    if (!before || !isTicking(before) || state.id === before.id || table.isContinuing) return;
    if (isOnline(before) || !isOnline(state) || !isPlaying(state)) {
      toast(gettext("The clock is still running in the game that you left."));
      return;
    }
    api("POST", `/games/${before.id}/actions`, { type: "rematch" }).then(
      () => toast(gettext("Your other game was called off, so it is not a loss.")),
      toastError,
    );
  });
}

/** @param {import("./types.js").State} state */
function isPlaying({ status, seats }) {
  return status === "playing" && seats.length > 0;
}
