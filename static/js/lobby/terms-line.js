/** A game's terms on a card. Whether an invite is rated for this viewer follows from the server. */

import { el } from "../dom.js";
import { stakesOfGame } from "../stakes.js";
import { termsOf } from "../terms.js";

const FRESH_MS = 30_000;

/** @type {Map<string, ReturnType<typeof stakesOfGame>>} The lobby sends its whole list each time. */
const asked = new Map();

/** @param {import("../play/types.js").State} state */
export function termsLine(state) {
  const line = el("span", {}, termsOf({ ...state, rated: undefined }));
  const key = `${state.id} ${state.status} ${state.rated}`;
  if (!asked.has(key)) {
    asked.set(key, stakesOfGame(state));
    setTimeout(() => asked.delete(key), FRESH_MS);
  }
  asked
    .get(key)
    ?.then((stakes) => line.replaceChildren(termsOf({ ...state, rated: stakes?.rated })));
  return line;
}
