/** Asks the server what a set of rules means: its empty board, its choices and its wording. */

import { api } from "../api.js";

/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {import("./types.js").Setup} Setup */

/** @type {Map<string, Rules>} */
const known = new Map();

/** @param {Setup} setup */
function keyOf({ variant, size, win_length, options }) {
  return JSON.stringify({ variant, size, win_length, options });
}

/** @param {Rules} rules */
export function remember(rules) {
  known.set(keyOf(rules.setup), rules);
  return rules;
}

/**
 * @param {Setup} setup What it leaves out gets the variant's default.
 * @returns {Promise<Rules>}
 */
export async function describe(setup) {
  const key = keyOf(setup);
  return known.get(key) ?? remember(await api("GET", `/rules?setup=${encodeURIComponent(key)}`));
}

/**
 * The board that the home page shows before there is a game.
 * @param {Rules} rules
 * @param {string} opponent
 * @param {"X" | "O" | "random"} seat
 * @returns {import("./types.js").State}
 */
export function draftState({ setup, start, title }, opponent, seat) {
  const opens = opponent === "local" || seat === "X";
  return {
    ...setup,
    ...start,
    type: "state",
    id: "",
    title,
    status: "draft",
    version: 0,
    opponent,
    moves: [],
    last: null,
    legal: opens ? start.legal : [],
    turn: opens ? "X" : null,
    winner: null,
    reason: null,
    line: null,
    seats: opponent === "local" ? ["X", "O"] : seat === "random" ? [] : [seat],
    players: { X: null, O: null },
    can: opens ? ["move"] : ["start"],
    allows: [],
    rated: false,
    unrated: null,
    clock: null,
    countdown: null,
    offers: {},
    tally: {},
    next: null,
    thinking: false,
    warming_up: false,
    ladder: false,
    step: null,
    invite: null,
    paused: 0,
    called_off: null,
    voided: false,
    scored: true,
    assisted: false,
    next_step: null,
    declined: [],
    seat: seat === "random" ? seat : null,
  };
}
