/** What the page says about a game. */

import { cellName } from "../board.js";
import { claimIn, isMyTurn, isOnline, mySide, nameOf, offerToMe, other } from "./facts.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {[headline: string, detail: string]} Status */

/** @type {Record<string, string>} */
const OFFERS = {
  draw: "offers a draw",
  takeback: "asks for a takeback",
  rematch: "wants a rematch",
};

/** @param {State} state */
export function goal({ cues, win_length }) {
  return cues.block ? `${win_length} boards in a row win` : `${win_length} in a row wins`;
}

/** @param {State} state @returns {Status} */
export function result(state) {
  const { winner, reason, win_length } = state;
  if (reason === "aborted" && !(state.players.X && state.players.O)) {
    return ["Invite closed", "It was cancelled or declined."];
  }
  if (reason === "aborted") return ["Called off", "Nobody won or lost."];
  if (reason === "expired") return ["Invite expired", "Nobody accepted within a day."];
  const loser = winner && (other(winner) === mySide(state) ? "You" : nameOf(state, other(winner)));
  const why = {
    line: `${state.line?.length ?? win_length}${state.cues.block ? " boards" : ""} in a row.`,
    full: "No moves are left.",
    resign: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    abandoned: `${loser} left the game.`,
    missed_turns: `${loser} missed three turns running.`,
    agreed: "Both players agreed.",
    repetition: "The same position came up three times.",
    move_limit: "The move limit was reached.",
  }[reason ?? ""];
  if (!winner) return ["Draw", why ?? ""];
  if (winner === mySide(state)) return ["You win!", why ?? ""];
  return [
    isOnline(state) && mySide(state) ? "You lose" : `${nameOf(state, winner)} wins`,
    why ?? "",
  ];
}

/** @param {State} state */
function turn(state) {
  if (!state.turn) return "";
  if (isMyTurn(state)) return "Your turn";
  if (isOnline(state) && mySide(state)) return "Opponent’s turn";
  const name = nameOf(state, state.turn);
  return state.thinking ? `${name} is thinking…` : `${name} to move`;
}

/** @param {State} state @returns {Status} */
function draft({ opponent, seats, turn }) {
  if (opponent === "local")
    return ["X to move", "Take turns on this device. Pick a cell to begin."];
  const level = opponent.charAt(0).toUpperCase() + opponent.slice(1);
  if (turn) return ["Your move", `Pick a cell to start a game against ${level}.`];
  return seats.length
    ? [`${level} moves first`, "You play O."]
    : ["Ready?", "Sides are drawn by lot."];
}

/** @param {State} state @returns {Status} */
function waiting({ seats, invite }) {
  if (!seats.length) return ["Not started yet", "The game begins when the invite is accepted."];
  return [`Waiting for ${invite?.challenged ?? "a player"}…`, "The invite lasts 24 hours."];
}

/** @param {State} state @returns {string} The offer on the table, if there is one. */
export function offer(state) {
  const kind = offerToMe(state);
  if (kind) return `Your opponent ${OFFERS[kind]}.`;
  const mine = Object.keys(state.offers).find((name) => state.offers[name] === mySide(state));
  return mine && !state.next ? `You have asked for a ${mine}.` : "";
}

/** @param {import("./table.js").Table} table */
function absence(table) {
  const seconds = claimIn(table);
  if (seconds === null) return "";
  const left = "Your opponent has left.";
  return seconds ? `${left} Claim the win in ${seconds}\u00a0s.` : left;
}

/** @param {State} state */
function aside(state) {
  if (state.warming_up) return "The computer is warming up. Its first move can take a few seconds.";
  if (state.countdown !== null && state.can.includes("abort") && state.clock) {
    return "The game is called off if the first moves do not come in time.";
  }
  return state.cues.note ?? (state.seats.length ? legend(state) : "You are watching.");
}

/** @param {State} state @returns What the board's cues mean, for someone new to the mode. */
function legend({ cues, legal, size }) {
  if (cues.faded?.length) return "A faded mark goes on its owner’s next move.";
  if (cues.wraps) return "Lines run on across the dotted edges.";
  if (!cues.active?.length || !legal.length) return "";
  return cues.active.length > size ? "Play in any open board." : "Play in the outlined board.";
}

/** @param {import("./table.js").Table} table @returns {Status} */
export function status(table) {
  const { state } = table;
  if (table.challenged) return ["Set the terms", "Choose a board and a clock, then send."];
  if (state.status === "draft") return [draft(state)[0], table.prompt || draft(state)[1]];
  if (state.status === "waiting") return waiting(state);
  if (state.status === "over") return [result(state)[0], offer(state) || result(state)[1]];
  const looking = table.frame ? "You are looking at an earlier move." : "";
  const question = { draw: "Draw?", takeback: "Take back?" }[offerToMe(state) ?? ""];
  const detail = offer(state) || table.prompt || looking || absence(table) || aside(state);
  return [question ?? turn(state), detail];
}

/**
 * What a screen reader is told when the game moves on. It never says more than the board shows.
 * @param {State} state
 * @param {State} before
 */
export function news(state, before) {
  const { last, size, moves, cues } = state;
  const sentences = [];
  const revealed = cues.revealed?.find((cell) => !before.cues.revealed?.includes(cell));
  const marked =
    last !== null && (last !== before.last || state.board[last] !== before.board[last]);
  if (revealed !== undefined) {
    sentences.push(`${cellName(revealed, size)} was already taken by ${state.board[revealed]}.`);
  } else if (marked && moves.length >= before.moves.length) {
    // A bomb may already have cleared the mark.
    const side = state.board[last] === "." ? before.turn : state.board[last];
    sentences.push(`${side} played ${cellName(last, size)}.`);
  } else if (moves.length < before.moves.length) {
    sentences.push("Move taken back.");
  } else if (state.board !== before.board && state.turn !== before.turn) {
    sentences.push(`${before.turn} moved.`);
  }
  if (state.status === "over") return [...sentences, aloud(result(state))].join(" ");
  if (cues.note !== before.cues.note) sentences.push(cues.note ?? "");
  sentences.push(aloud([turn(state), ""]));
  if (cues.active?.length && state.legal.length) sentences.push(whereToPlay(cues.active, size));
  if (state.can.includes("cheat")) sentences.push("You may cheat on this turn.");
  return sentences.join(" ");
}

/** @param {Status} status */
export function aloud([headline, detail]) {
  return `${headline}${/\w$/.test(headline) ? "." : ""} ${detail}`.trim();
}

/** @param {number[]} active @param {number} size */
function whereToPlay(active, size) {
  if (active.length > size) return "Play in any open board.";
  return `Play in the board that starts at ${cellName(Math.min(...active), size)}.`;
}

/** @param {string} board @returns {string} Row by row, for a screen reader. */
export function boardAloud(board) {
  const size = Math.sqrt(board.length);
  const cells = [...board].map((cell) => ({ ".": "empty", "#": "frozen" })[cell] ?? cell);
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  /** @param {string[]} row */
  const read = (row) => (row.every((cell) => cell === "empty") ? "empty" : row.join(", "));
  return rows.map((row, index) => `Row ${index + 1}: ${read(row)}.`).join(" ");
}
