/** The lobby page. */

import { api } from "../api.js";
import { Board } from "../board.js";
import { boardOf, loadChoices, onlineSetup, SEEK_ON_ARRIVAL, saveChoices } from "../choices.js";
import { el, find } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { toastError } from "../notify.js";
import { drawPicture } from "../pictures.js";
import { goTo, onTap } from "../taps.js";
import { gamePath, hostOf } from "../terms.js";
import { lobbySocket, onLobby, playerName } from "./socket.js";
import { termsLine } from "./terms-line.js";

/** @typedef {import("../play/types.js").State} State */

/** @param {State} state */
function gameCard(state) {
  const { board, last, cues, players } = state;
  const picture = el("span", { class: "board", "aria-hidden": "true" });
  new Board(picture).set({ board, last, cues });
  const waiting = state.status === "waiting";
  const rating = (players.X ?? players.O)?.rating;
  const title = waiting
    ? `${hostOf(state)}${rating ? ` (${rating})` : ""}`
    : gettext("%(x)s vs %(o)s", { x: players.X?.name ?? "X", o: players.O?.name ?? "O" });
  const [tone, action] = state.seats.length
    ? ["", pgettext("a game", "Yours")]
    : waiting
      ? ["accent", pgettext("accept a game", "Play")]
      : ["", pgettext("a game", "Watch")];
  return el(
    "a",
    { class: "game-card", href: gamePath(state.id) },
    picture,
    el("span", { class: "game-card-text" }, el("strong", {}, title), termsLine(state)),
    el("span", { class: `badge ${tone}` }, action),
  );
}

/** @param {string} name */
function nameLink(name) {
  if (name === playerName()) {
    return el("span", { class: "button small quiet" }, gettext("%(name)s (you)", { name }));
  }
  const href = `/?challenge=${encodeURIComponent(name)}`;
  const label = gettext("Challenge %(name)s", { name });
  return el("a", { class: "button small", href, "aria-label": label }, name);
}

/**
 * Links that are still there are kept, so that an update takes away neither focus nor a click.
 * @param {string} selector
 * @param {HTMLElement[]} items
 */
function fill(selector, items) {
  const list = find(selector, HTMLElement);
  /** @param {Element | null} item Only the viewer's own name has no link. */
  const key = (item) => item?.getAttribute("href");
  const fresh = new Map(items.map((item) => [key(item), item]));
  for (const row of [...list.children]) {
    const item = row.firstElementChild;
    const update = fresh.get(key(item));
    if (update) item?.replaceChildren(...update.childNodes);
    else row.remove();
    fresh.delete(key(item));
  }
  list.append(...[...fresh.values()].map((item) => el("li", {}, item)));
}

onLobby("open", () => lobbySocket().send({ type: "watch" }));
onLobby("lobby", ({ challenges, games, online, players }) => {
  fill("#challenges", challenges.map(gameCard));
  fill("#games", games.map(gameCard));
  fill("#names", players.map(nameLink));
  find("#online", HTMLElement).textContent = String(online);
  find("#live", HTMLElement).classList.add("loaded");
});
// The socket may have opened for challenges before this script arrived.
lobbySocket().send({ type: "watch" });

const quick = find("#quick", HTMLElement);
for (const picture of quick.querySelectorAll("span"))
  drawPicture(picture, picture.dataset.picture ?? "");
for (const button of quick.querySelectorAll("button")) {
  onTap(button, () => {
    const clock = {
      initial: Number(button.dataset.initial),
      increment: Number(button.dataset.increment),
    };
    saveChoices({ ...loadChoices(), ...boardOf(button.value), ...clock });
    sessionStorage.setItem(SEEK_ON_ARRIVAL, "yes");
    return goTo("/");
  });
}

onTap(find("#post-challenge", HTMLElement), () => {
  const choices = loadChoices();
  const rated = choices.casual ? false : null;
  return api("POST", "/games", {
    ...onlineSetup(choices),
    opponent: "friend",
    seat: "random",
    listed: true,
    rated,
  })
    .then(({ id }) => goTo(gamePath(id)))
    .catch(toastError);
});
