/** What the status line says about a game. */

import { gettext, ngettext } from "../i18n.js";
import {
  claimIn,
  isMyTurn,
  isOnline,
  mySide,
  nameOf,
  offerFromMe,
  offerToMe,
  other,
} from "./facts.js";
import { result } from "./result.js";
import { levelName } from "./setup-form.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {[headline: string, detail: string]} Status */

/** @type {Record<string, string>} */
const OFFERS_TO_ME = {
  draw: gettext("Your opponent offers a draw."),
  takeback: gettext("Your opponent asks for a takeback."),
  rematch: gettext("Your opponent wants a rematch."),
  reset_tally: gettext("Your opponent asks to reset the tally."),
};
/** @type {Record<string, string>} */
const OFFERS_FROM_ME = {
  draw: gettext("You have asked for a draw."),
  takeback: gettext("You have asked for a takeback."),
  rematch: gettext("You have asked for a rematch."),
  reset_tally: gettext("You have asked to reset the tally."),
};
/** @type {Record<string, string>} */
const QUESTIONS = {
  draw: gettext("Draw?"),
  takeback: gettext("Take back?"),
  reset_tally: gettext("Reset the tally?"),
};

/** @param {State} state */
export function goal(state) {
  const { cues, win_length } = state;
  if (cues.needs) return unequalGoal(cues.needs, mySide(state));
  return cues.block
    ? ngettext("%(count)s board in a row wins", "%(count)s boards in a row win", win_length)
    : ngettext("%(count)s in a row wins", "%(count)s in a row wins", win_length);
}

/** @param {Record<string, number>} needs @param {import("./types.js").Side | null} side */
function unequalGoal(needs, side) {
  const rival = other(side ?? "X");
  const values = { rival, length: needs[rival] };
  return side
    ? ngettext(
        "You need %(count)s in a row, %(rival)s needs %(length)s",
        "You need %(count)s in a row, %(rival)s needs %(length)s",
        needs[side],
        values,
      )
    : ngettext(
        "X needs %(count)s in a row, %(rival)s needs %(length)s",
        "X needs %(count)s in a row, %(rival)s needs %(length)s",
        needs.X,
        values,
      );
}

/** @param {State} state */
export function turn(state) {
  if (!state.turn) return "";
  if (isMyTurn(state)) return gettext("Your turn");
  if (isOnline(state) && mySide(state)) return gettext("Opponent’s turn");
  const name = nameOf(state, state.turn);
  if (state.thinking) return gettext("%(name)s is thinking…", { name });
  return gettext("%(name)s to move", { name });
}

/** @param {State} state @returns {Status} */
function draft({ opponent, seats, turn }) {
  if (opponent === "local") {
    return [
      gettext("%(name)s to move", { name: "X" }),
      gettext("Take turns on this device. Pick a cell to begin."),
    ];
  }
  const name = levelName(opponent);
  if (turn) {
    return [
      gettext("Your move"),
      gettext("Pick a cell to start a game against %(name)s.", { name }),
    ];
  }
  return seats.length
    ? [gettext("%(name)s moves first", { name }), gettext("You play %(side)s.", { side: "O" })]
    : [gettext("Ready?"), gettext("Sides are drawn by lot.")];
}

/** @param {State} state @returns {Status} */
function waiting({ seats, invite }) {
  if (!seats.length) {
    return [gettext("Not started yet"), gettext("The game begins when the invite is accepted.")];
  }
  const name = invite?.challenged;
  return [
    name ? gettext("Waiting for %(name)s…", { name }) : gettext("Waiting for a player…"),
    gettext("The invite lasts 24 hours."),
  ];
}

/** @param {State} state @returns {string} The open offer, if there is one. */
export function offer(state) {
  return OFFERS_TO_ME[offerToMe(state) ?? ""] ?? OFFERS_FROM_ME[offerFromMe(state) ?? ""] ?? "";
}

/** @param {import("./table.js").Table} table */
function absence(table) {
  const seconds = claimIn(table);
  if (seconds === null) return "";
  if (!seconds) return gettext("Your opponent has left.");
  return gettext("Your opponent has left. Claim the win in %(seconds)s\u00a0s.", { seconds });
}

/** @param {State} state */
function remark(state) {
  if (state.warming_up)
    return gettext("The computer is warming up. Its first move can take a few seconds.");
  if (state.countdown !== null && state.can.includes("abort") && state.clock) {
    return gettext("The game is called off if the first moves do not come in time.");
  }
  return state.cues.note ?? (state.seats.length ? legend(state) : gettext("You are watching."));
}

/** @param {State} state @returns What the board's cues mean, for someone new to the mode. */
function legend({ cues, legal, size }) {
  if (cues.faded?.length) return gettext("A faded mark goes on its owner’s next move.");
  if (cues.wraps) return gettext("Lines run on across the dotted edges.");
  if (!cues.active?.length || !legal.length) return "";
  return cues.active.length > size
    ? gettext("Play in any open board.")
    : gettext("Play in the outlined board.");
}

/** @param {State} state @returns {Status} */
function afterTheEnd(state) {
  const [headline, detail] = result(state);
  const refused = state.declined.includes("rematch") && !state.next;
  return [
    headline,
    offer(state) || (refused ? gettext("Your opponent declined a rematch.") : detail),
  ];
}

/** @param {import("./table.js").Table} table @returns {Status} */
export function status(table) {
  const { state } = table;
  if (table.challenged)
    return [gettext("Set the terms"), gettext("Choose a board and a clock, then send.")];
  if (state.status === "draft") return [draft(state)[0], table.prompt || draft(state)[1]];
  if (state.status === "waiting") return waiting(state);
  if (state.status === "over") return afterTheEnd(state);
  if (table.lostSeat) return [turn(state), gettext("Log in again to play on.")];
  const looking = table.frame ? gettext("You are looking at an earlier move.") : "";
  const question = QUESTIONS[offerToMe(state) ?? ""];
  const detail = offer(state) || table.prompt || looking || absence(table) || remark(state);
  return [question ?? turn(state), detail];
}
