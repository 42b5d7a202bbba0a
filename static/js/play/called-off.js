/** Why a game was called off, or an invite closed, in words. */

import { gettext } from "../i18n.js";
import { mySide } from "./facts.js";

/** @typedef {import("./types.js").State} State */

/** @param {State} state @returns {import("./words.js").Status} */
export function calledOff(state) {
  const { called_off, players } = state;
  if (!(players.X && players.O) && called_off?.why !== "no_show") {
    if (called_off?.why !== "left") return [gettext("Invite closed"), closed(state)];
  }
  return [gettext("Called off"), `${cause(state)} ${gettext("Nobody won or lost.")}`.trim()];
}

/** @param {State} state */
function closed({ called_off, seats }) {
  if (called_off?.why === "declined") {
    return seats.length
      ? gettext("Your challenge was declined.")
      : gettext("The challenge was declined.");
  }
  return seats.length ? gettext("You cancelled it.") : gettext("Its sender cancelled it.");
}

/** @param {State} state */
function cause(state) {
  const { why, by } = state.called_off ?? {};
  if (why === "left") return gettext("A player has left the site.");
  if (!by) return why === "no_show" ? gettext("A first move did not come in time.") : "";
  const name = state.players[by]?.name ?? by;
  if (why === "no_show") {
    return by === mySide(state)
      ? gettext("You did not make your first move in time.")
      : gettext("%(name)s did not make a first move in time.", { name });
  }
  return state.seats.includes(by)
    ? gettext("You called it off.")
    : gettext("%(name)s called it off.", { name });
}
