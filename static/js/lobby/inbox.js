/** Challenges by name, which reach their player on any page. */

import { api } from "../api.js";
import { button, el, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { mayLeave } from "../leaving.js";
import { banner, removeBanner, toastError } from "../notify.js";
import { goTo, settle } from "../taps.js";
import { gamePath, hostOf } from "../terms.js";
import { lobbySocket, onLobby, playerName } from "./socket.js";
import { termsLine } from "./terms-line.js";

/** @typedef {import("../play/types.js").State} State */

/** @type {Map<string, HTMLElement>} By game and challenger, whose name may change. */
const shown = new Map();
const MOST_SHOWN = 2; // the rest follow as these are answered

/** @type {HTMLElement | null} During a game it stands for them all, until it is opened. */
let summary = null;

/** @param {State} challenge */
const keyOf = (challenge) => `${challenge.id} ${hostOf(challenge)} ${challenge.rated}`;

/** @param {State} challenge */
function show(challenge) {
  const { id, version } = challenge;
  const accept = async () => {
    if (!(await mayLeave())) return;
    await api("POST", `/games/${id}/join`);
    await goTo(gamePath(id));
  };
  const decline = () => api("POST", `/games/${id}/actions`, { type: "abort", version });
  const title = gettext("%(name)s challenges you", { name: hostOf(challenge) });
  const link = el("a", { href: gamePath(id) }, title);
  const card = banner(
    el("span", { class: "game-card-text" }, el("strong", {}, link), termsLine(challenge)),
    el(
      "span",
      { class: "row" },
      button(gettext("Accept"), () => accept().catch(toastError), "primary small"),
      button(gettext("Decline"), () => decline().catch(toastError), "small"),
    ),
  );
  card.classList.add("challenge");
  return card;
}

function newSummary() {
  const toggle = button(
    "",
    () => {
      toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
      for (const card of shown.values()) settle(card);
    },
    "small",
  );
  toggle.ariaExpanded = "false";
  const made = banner(toggle);
  made.classList.add("challenges");
  return made;
}

/** @param {number} count */
function summarise(count) {
  if (!count) {
    if (summary) removeBanner(summary);
    summary = null;
    return;
  }
  summary ??= newSummary();
  const words = ngettext("%(count)s challenge", "%(count)s challenges", count);
  setText(summary.children[0], words);
}

/** @param {import("schemas").Inbox} inbox */
function update(inbox) {
  const challenges = inbox.challenges.filter(({ id }) => location.pathname !== gamePath(id));
  for (const [key, card] of shown) {
    if (challenges.some((challenge) => keyOf(challenge) === key)) continue;
    removeBanner(card);
    shown.delete(key);
  }
  summarise(challenges.length);
  for (const challenge of challenges) {
    if (shown.size === MOST_SHOWN) return;
    if (!shown.has(keyOf(challenge))) shown.set(keyOf(challenge), show(challenge));
  }
}

export function listenForChallenges() {
  onLobby("inbox", update);
  if (playerName()) lobbySocket();
}
