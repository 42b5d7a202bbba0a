/** Small questions about a state, from the viewer's side of the board. */

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Side} Side */

/** @type {Side[]} */
export const SIDES = ["X", "O"];
const OFFERS = /** @type {const} */ (["draw", "takeback", "rematch", "reset_tally"]);

/** @param {Side} side @returns {Side} */
export function other(side) {
  return side === "X" ? "O" : "X";
}

/** @param {State} state */
export function isOnline(state) {
  return state.opponent === "friend";
}

/** @param {State} state @returns Whether it is the viewer's game against the computer or on one device. */
export function isOwnOffline(state) {
  return Boolean(state.id) && !isOnline(state) && state.seats.length > 0;
}

/** @param {State} state @returns Whether the viewer would lose it by staying away for a while. */
export function isTicking(state) {
  if (!isOnline(state)) return state.can.includes("abort");
  const timed = state.clock !== null || state.countdown !== null;
  return timed && state.status === "playing" && state.seats.length > 0;
}

/** @param {State} state @returns {Side | null} Null for a spectator, and for two at one device. */
export function mySide({ seats }) {
  return seats.length === 1 ? seats[0] : null;
}

/** @param {State} state */
export function isMyTurn(state) {
  return state.status === "playing" && state.turn === mySide(state);
}

/** @param {State} state @returns Who the viewer is playing, or has been challenged by. */
export function opponentOf(state) {
  const side = mySide(state);
  if (side) return state.players[other(side)];
  return state.can.includes("abort") ? (state.players.X ?? state.players.O) : null;
}

/** @param {State} state @param {Side} side */
export function nameOf(state, side) {
  return (state.opponent !== "local" && state.players[side]?.name) || side;
}

/** @param {State} state @returns The kind of offer that waits for the viewer's answer. */
export function offerToMe(state) {
  if (!state.can.includes("decline") || state.next) return undefined;
  return OFFERS.find((kind) => state.offers[kind] && !state.seats.includes(state.offers[kind]));
}

/** @param {State} state @returns The kind of offer that the viewer has open. */
export function offerFromMe(state) {
  if (state.next) return undefined;
  return OFFERS.find((kind) => state.offers[kind] === mySide(state));
}

/** @param {State} state @param {State} [before] @returns {before is State} */
export function movedOn(state, before) {
  return before?.id === state.id && state.version > before.version;
}

/**
 * @param {import("./table.js").Table} table
 * @returns {number | null} Whole seconds until the viewer may claim the win, if that is coming.
 */
export function claimIn({ state, presence }) {
  const side = mySide(state);
  if (!side || state.status !== "playing" || presence?.claim_in == null) return null;
  if (presence[other(side)]) return null;
  return Math.max(0, Math.ceil(presence.claim_in - (performance.now() - presence.at) / 1000));
}
