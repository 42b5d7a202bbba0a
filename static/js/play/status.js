/** The title, the status line and the notes, and the tab's own title and icon. */

import { el, find, icon, mark, setText } from "../dom.js";
import { announce, toast } from "../notify.js";
import { claimIn, isMyTurn, isOnline, movedOn, mySide, nameOf, offerToMe } from "./facts.js";
import { aloud, goal, news, offer, status } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").State} State */

const favicon = find("link[rel=icon]", HTMLLinkElement);
const ICONS = { usual: favicon.href, turn: find("#table", HTMLElement).dataset.turnIcon ?? "" };

/** @param {Table} table */
function paintStatus(table) {
  const { state, rules } = table;
  const [headline, detail] = status(table);
  const side = state.turn ?? state.winner;
  setText(find("#title", HTMLElement), rules.title);
  setText(find("#goal", HTMLElement), goal(state));
  setText(find("#headline", HTMLElement), headline);
  setText(find("#detail", HTMLElement), detail);
  find("#status-mark", HTMLElement).replaceChildren(side ? mark(side) : "");
  find("#status", HTMLElement).classList.toggle("result", state.status === "over");
  document.body.dataset.turn = side ?? "";
}

/** @param {State} state */
function paintTab(state) {
  const versus = `${nameOf(state, "X")} vs ${nameOf(state, "O")}`;
  const name = { draft: "Play", waiting: "Invite", playing: versus, over: versus }[state.status];
  document.title = `${isMyTurn(state) ? "Your turn · " : ""}${name} · Tic-tac-toe`;
  const href = isMyTurn(state) ? ICONS.turn : ICONS.usual;
  if (!favicon.href.endsWith(href)) favicon.href = href;
}

/**
 * @param {Table} table
 * @returns {[icon: string, text: unknown, link?: [label: string, href: string]][]}
 */
function notes({ state, rules, presence }) {
  const side = mySide(state);
  const computer = [state.players.X, state.players.O].find((p) => p?.kind === "computer");
  const about = rules.opponents[state.opponent];
  const level = computer && (about?.includes(computer.name) ? about : `${computer.name}: ${about}`);
  const isInvite = state.status === "waiting";
  const rated = isInvite ? "Rated between two accounts, with sides drawn by lot." : "Rated game.";
  const isPlaying = side && state.status === "playing";
  const watching = !isInvite && presence?.spectators;
  const guest = side && state.players[side]?.kind === "guest" && state.status === "over";
  const signup = document.querySelector("#account-menu a[href*=signup]")?.getAttribute("href");
  return [
    ["trophy", state.rated && rated],
    ["trophy", isOnline(state) && state.unrated && `Unrated. ${state.unrated}`],
    ["eye", watching && `${watching} watching.`],
    ["grid", rules.about],
    [
      "computer",
      level,
      state.opponent === "learner" ? ["See what it knows", "/learn/learner/"] : undefined,
    ],
    ["chart", state.step !== null && `Adaptive is on step ${state.step} of ${rules.steps}.`],
    ["trophy", isPlaying && state.ladder && "Counts on the ladder, if you use no undo or hint."],
    ["user", guest && signup && "You are a guest.", ["Sign up to keep your games", signup ?? ""]],
  ];
}

/** @param {Table} table */
function paintNotes(table) {
  const list = find("#notes", HTMLElement);
  const items = notes(table)
    .filter(([, text]) => text)
    .map(([picture, text, link]) => {
      const anchor = link && el("a", { href: link[1] }, link[0]);
      return el("li", {}, icon(picture), el("span", {}, `${text} `, anchor));
    });
  if (list.textContent !== items.map((item) => item.textContent).join(""))
    list.replaceChildren(...items);
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {State} before
 */
function announceChange(table, state, before) {
  if (state.id !== before.id || before.status === "waiting") {
    const begun = state.id && !table.pending && (state.id !== before.id || movedOn(state, before));
    const side = state.status === "playing" && mySide(state);
    if (begun) announce(`${side ? `You play ${side}. ` : ""}${aloud(status(table))}`);
  } else if (state.version > before.version) {
    announce(news(state, before));
  } else if (offerToMe(state) && offer(state) !== offer(before)) {
    announce(offer(state));
  } else if (offer(before) && !offerToMe(before) && !offer(state) && !state.next) {
    toast("Your offer was declined.");
  }
}

/** @param {Table} table */
export function showStatus(table) {
  table.onState((state, before) => before && announceChange(table, state, before));
  table.onPaint(() => {
    paintStatus(table);
    paintTab(table.state);
    paintNotes(table);
  });

  let seconds = claimIn(table);
  setInterval(() => {
    if (claimIn(table) === seconds) return;
    seconds = claimIn(table);
    if (seconds === 0) announce("Your opponent has left. You can claim the win.");
    table.paint();
  }, 250);
}
