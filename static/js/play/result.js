/** How a game ended, in words. */

import { gettext, ngettext, pgettext } from "../i18n.js";
import { isOnline, mySide, nameOf, other } from "./facts.js";

/** @typedef {import("./types.js").State} State */

/** @param {State} state @returns {import("./words.js").Status} */
export function result(state) {
  const { reason, players } = state;
  if (reason === "aborted" && !(players.X && players.O)) {
    return [gettext("Invite closed"), gettext("It was cancelled or declined.")];
  }
  if (reason === "aborted") return [gettext("Called off"), gettext("Nobody won or lost.")];
  if (reason === "expired") {
    return [gettext("Invite expired"), gettext("Nobody accepted within a day.")];
  }
  return [outcome(state), onTheBoard(state) ?? forfeit(state) ?? ""];
}

/** @param {State} state */
function outcome(state) {
  const { winner } = state;
  if (!winner) return pgettext("result", "Draw");
  if (winner === mySide(state)) return gettext("You win!");
  if (isOnline(state) && mySide(state)) return gettext("You lose");
  return gettext("%(name)s wins", { name: nameOf(state, winner) });
}

/** @param {State} state */
function onTheBoard({ reason, line, win_length, cues }) {
  const length = line?.length ?? win_length;
  return {
    line: cues.block
      ? ngettext("%(count)s board in a row.", "%(count)s boards in a row.", length)
      : ngettext("%(count)s in a row.", "%(count)s in a row.", length),
    full: gettext("No moves are left."),
    agreed: gettext("Both players agreed."),
    repetition: gettext("The same position came up three times."),
    move_limit: gettext("The move limit was reached."),
  }[reason ?? ""];
}

/** @param {State} state */
function forfeit(state) {
  if (!state.winner) return undefined;
  const loser = other(state.winner);
  if (loser === mySide(state)) {
    return {
      resign: gettext("You resigned."),
      timeout: gettext("You ran out of time."),
      abandoned: gettext("You left the game."),
      missed_turns: gettext("You missed three turns running."),
    }[state.reason ?? ""];
  }
  const name = nameOf(state, loser);
  return {
    resign: gettext("%(name)s resigned.", { name }),
    timeout: gettext("%(name)s ran out of time.", { name }),
    abandoned: gettext("%(name)s left the game.", { name }),
    missed_turns: gettext("%(name)s missed three turns running.", { name }),
  }[state.reason ?? ""];
}
