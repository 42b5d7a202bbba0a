/** The list of facts about a game that stands under its controls. */

import { el, find, icon } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { stakesOfRematch } from "../stakes.js";
import { isOnline, mySide } from "./facts.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {[icon: string, text: unknown, link?: [label: string, href: string]]} Note */

/** @type {import("schemas").Stakes | null} Those of the rematch of the game on show. */
let rematch = null;

/** @param {Table} table @returns {Note[]} Those with no text are left out. */
function notes(table) {
  const { state, rules, presence } = table;
  const side = mySide(state);
  const isInvite = state.status === "waiting";
  const watching = !isInvite && !state.called_off && presence?.spectators;
  const onLadder = side && state.status === "playing" && state.ladder;
  const guest = side && state.players[side]?.kind === "guest" && state.status === "over";
  const { signup } = find("#notes", HTMLElement).dataset;
  return [
    ["trophy", stakesNote(table)],
    ["trophy", rematchNote(state)],
    ["eye", watching && ngettext("%(count)s watching.", "%(count)s watching.", watching)],
    ["grid", rules.about, [gettext("Read the rules"), `/rules/#${state.variant}`]],
    ...computerNotes(table),
    ["trophy", onLadder && gettext("Counts on the ladder, if you use no undo or hint.")],
    [
      "user",
      guest && signup && gettext("You are a guest."),
      [gettext("Sign up to keep your games"), `${signup}?next=${location.pathname}`],
    ],
  ];
}

/** @param {Table} table */
function stakesNote({ state, stakes }) {
  if (state.voided) return gettext("This game was voided, and counts in no rating or statistic.");
  if (!state.scored && !state.called_off) {
    return gettext(
      "Not scored: statistics, the ladder, the Learner and Adaptive ignore this game.",
    );
  }
  const isInvite = state.status === "waiting";
  const { rated, unrated: reason } = (isInvite ? stakes : state) ?? {};
  if (!rated) return isOnline(state) && reason && gettext("Unrated. %(reason)s", { reason });
  return isInvite
    ? gettext("Rated between two accounts, with sides drawn by lot.")
    : gettext("Rated game.");
}

/** @param {Table["state"]} state Said only where a rematch would differ from this game. */
function rematchNote({ rated }) {
  if (!rematch || rematch.rated === rated) return "";
  return rematch.rated
    ? gettext("A rematch would be rated.")
    : gettext("A rematch would be unrated. %(reason)s", { reason: rematch.unrated ?? "" });
}

/** @param {Table} table @returns {Note[]} */
function computerNotes({ state, rules }) {
  const { opponent, players } = state;
  const name = [players.X, players.O].find((player) => player?.kind === "computer")?.name;
  if (!name) return [];
  const about = aboutOpponent(state, rules);
  return [
    [
      "computer",
      // The strongest level's sentence is a promise about this board, and names the level itself.
      opponent === "unbeatable" ? about : gettext("%(name)s: %(about)s", { name, about }),
      opponent === "learner" ? [gettext("See what it knows"), "/learn/learner/"] : undefined,
    ],
    ["chart", stepNote(state, name, rules.steps)],
  ];
}

/** @param {Table["state"]} state @param {Table["rules"]} rules */
function aboutOpponent({ opponent, scored, assisted, voided }, rules) {
  if (opponent === "learner" && !scored && !voided)
    return gettext("It learns nothing from this game.");
  if (opponent === "adaptive" && !scored && !voided)
    return gettext("This game does not change its strength.");
  if (opponent === "adaptive" && assisted)
    return gettext("A win with undo or a hint does not make it stronger.");
  return rules.opponents[opponent];
}

/** @param {Table["state"]} state @param {string} name @param {number} steps */
function stepNote({ status, step, next_step: next }, name, steps) {
  if (step === null) return "";
  const values = { name, step, steps };
  if (status !== "over") return gettext("%(name)s is on step %(step)s of %(steps)s.", values);
  if (next === null) return gettext("%(name)s played on step %(step)s of %(steps)s.", values);
  if (next === step) return gettext("%(name)s stayed on step %(step)s of %(steps)s.", values);
  return gettext("%(name)s went from step %(step)s to step %(next)s of %(steps)s.", {
    ...values,
    next,
  });
}

/** @param {Note} note */
function item([picture, text, link]) {
  const anchor = link && el("a", { href: link[1] }, link[0]);
  return el("li", {}, icon(picture), el("span", {}, `${text} `, anchor));
}

/** @param {Table} table */
export function showNotes(table) {
  const list = find("#notes", HTMLElement);
  table.onState(async (state, before) => {
    const mayRematch = isOnline(state) && state.can.includes("rematch");
    if (!mayRematch || state.id !== before?.id) rematch = null;
    if (!mayRematch) return;
    const answer = await stakesOfRematch(state.id);
    if (table.state !== state) return;
    rematch = answer;
    table.paint();
  });
  table.onPaint(() => {
    const items = notes(table)
      .filter(([, text]) => text)
      .map(item);
    // Left alone when unchanged, in case a link has the focus.
    const same =
      items.length === list.children.length &&
      items.every((each, index) => each.isEqualNode(list.children[index]));
    if (!same) list.replaceChildren(...items);
  });
}
