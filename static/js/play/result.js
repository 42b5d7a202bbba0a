/** How a game ended, in words. */

import { gettext, ngettext, pgettext } from "../i18n.js";
import { calledOff } from "./called-off.js";
import { isOnline, mySide, nameOf, other } from "./facts.js";

/** @typedef {import("./types.js").State} State */

/** @param {State} state @returns {import("./words.js").Status} */
export function result(state) {
  if (state.voided) {
    return [gettext("Game voided"), gettext("An administrator struck it from the records.")];
  }
  if (state.reason === "expired") {
    return [gettext("Invite expired"), gettext("Nobody accepted within a day.")];
  }
  if (state.reason === "aborted") return calledOff(state);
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
    blocked: gettext("Neither side can complete a line."),
    agreed: gettext("Both players agreed."),
    repetition: gettext("The same position came up three times."),
    move_limit: gettext("The move limit was reached."),
  }[reason ?? ""];
}

/** @param {State} state */
function forfeit(state) {
  if (!state.winner) {
    return {
      timeout: gettext("Time ran out, but the other side had no line left to make."),
      abandoned: gettext("A player left, but the other had no line left to make."),
    }[state.reason ?? ""];
  }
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
