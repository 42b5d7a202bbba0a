/** Challenges by name, which reach their player on any page. */

import { api } from "../api.js";
import { button, el } from "../dom.js";
import { gettext } from "../i18n.js";
import { banner, toastError } from "../notify.js";
import { gamePath, hostOf, termsOf } from "../terms.js";
import { lobbySocket, onLobby, playerName } from "./socket.js";

/** @typedef {import("../play/types.js").State} State */

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
const MOST_SHOWN = 2; // the rest follow as these are answered

/** @param {State} challenge */
function show(challenge) {
  const { id, version } = challenge;
  const accept = () => api("POST", `/games/${id}/join`).then(() => location.assign(gamePath(id)));
  const decline = () => api("POST", `/games/${id}/actions`, { type: "abort", version });
  const title = gettext("%(name)s challenges you", { name: hostOf(challenge) });
  const link = el("a", { href: gamePath(id) }, title);
  return banner(
    el("span", { class: "game-card-text" }, el("strong", {}, link), termsOf(challenge)),
    el(
      "span",
      { class: "row" },
      button(gettext("Accept"), () => accept().catch(toastError), "primary small"),
      button(gettext("Decline"), () => decline().catch(toastError), "small"),
    ),
  );
}

/** @param {import("schemas").Inbox} inbox */
function update({ challenges }) {
  for (const [id, element] of shown) {
    if (challenges.some((challenge) => challenge.id === id)) continue;
    element.remove();
    shown.delete(id);
  }
  for (const challenge of challenges) {
    if (shown.size === MOST_SHOWN) return;
    const onItsPage = location.pathname === gamePath(challenge.id);
    if (!shown.has(challenge.id) && !onItsPage) shown.set(challenge.id, show(challenge));
  }
}

export function listenForChallenges() {
  onLobby("inbox", update);
  if (playerName()) lobbySocket();
}
