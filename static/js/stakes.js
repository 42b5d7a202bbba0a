/** Whether a game would be rated for this player. Only the server can say. */

import { api } from "./api.js";

/** @typedef {import("schemas").Stakes} Stakes */

/**
 * @param {Record<string, string>} query
 * @returns {Promise<Stakes | null>} Null if there is no answer, and then the page says neither.
 */
function ask(query) {
  return api("GET", `/stakes?${new URLSearchParams(query)}`).catch(() => null);
}

/**
 * @param {import("./choices.js").Choices} choices
 * @param {string} [challenge] The name of the opponent, if that is known.
 */
export function stakesOfChoices({ variant, size, win_length, options, casual }, challenge) {
  const setup = JSON.stringify({ variant, size, win_length, options });
  return ask({ setup, ...(casual && { rated: "false" }), ...(challenge && { challenge }) });
}

/**
 * @param {import("./play/types.js").State} state
 * @returns {Promise<Stakes | null>} For an invite, what accepting it would bring.
 */
export async function stakesOfGame(state) {
  return state.can.includes("join") ? ask({ game: state.id }) : state;
}

/** @param {string} id A finished online game. */
export function stakesOfRematch(id) {
  return ask({ game: id });
}
