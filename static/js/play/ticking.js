/** A game whose clock runs against the player is not left without a word. */

import { api } from "../api.js";
import { gettext } from "../i18n.js";
import { warnBeforeLeaving } from "../leaving.js";
import { ask, toast, toastError } from "../notify.js";
import { isOnline, isTicking } from "./facts.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * For a game that is not online, such as Beat the Clock.
 * @param {Table} table
 * @returns {Promise<boolean>} Whether the player agreed.
 */
export async function offerToCallOff(table) {
  const text = gettext(
    "The countdown cannot be paused. Nobody wins or loses, and the tally stays.",
  );
  if (!(await ask(gettext("Call off this game?"), text, gettext("Call it off")))) return false;
  await table.act("abort");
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
    if (!before || state.id === before.id || table.isContinuing) return;
    if (!isOnline(before)) {
      if (isTicking(before)) callOff(before.id).catch(toastError);
    } else if (isTicking(before)) {
      toast(gettext("The clock is still running in the game that you left."));
    } else if (before.can.includes("resign")) {
      toast(gettext("The online game that you left goes on. It is in My games."));
    }
  });
  addEventListener("beforeunload", (event) => {
    if (isTicking(table.state) && !isOnline(table.state)) event.preventDefault();
  });
}

/** @param {string} id A game that is not online, and would be lost on time. */
async function callOff(id) {
  const { version, can } = await api("GET", `/games/${id}`);
  if (!can.includes("abort")) return;
  await api("POST", `/games/${id}/actions`, { type: "abort", version });
  toast(gettext("Your other game was called off, so it is not a loss."));
}
