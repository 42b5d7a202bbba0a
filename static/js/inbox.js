/** Challenges by name, which reach their player on any page. */

import { api } from "./api.js";
import { button, el } from "./dom.js";
import { lobbySocket, onLobby, playerName } from "./lobby-socket.js";
import { banner, toastError } from "./notify.js";
import { gamePath, hostOf, termsOf } from "./terms.js";

/** @typedef {import("./game/types.js").State} State */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {State} challenge */
function show(challenge) {
  const { id, version } = challenge;
  const accept = () => api("POST", `/games/${id}/join`).then(() => location.assign(gamePath(id)));
  const decline = () => api("POST", `/games/${id}/actions`, { type: "abort", version });
  const text = `${hostOf(challenge)} challenges you: ${termsOf(challenge)}`;
  return banner(
    el("a", { href: gamePath(id) }, text),
    button("Accept", () => accept().catch(toastError), "primary small"),
    button("Decline", () => decline().catch(toastError), "small"),
  );
}

/** @param {{challenges: State[]}} inbox */
function update({ challenges }) {
  for (const [id, element] of shown) {
    if (challenges.some((challenge) => challenge.id === id)) continue;
    element.remove();
    shown.delete(id);
  }
  for (const challenge of challenges) {
    const onItsPage = location.pathname === gamePath(challenge.id);
    if (!shown.has(challenge.id) && !onItsPage) shown.set(challenge.id, show(challenge));
  }
}

export function listenForChallenges() {
  onLobby("inbox", update);
  if (playerName()) lobbySocket();
}
