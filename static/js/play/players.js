/** The two players and their tally. */

import { el, find, setText } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { mySide, SIDES } from "./facts.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").Side} Side */

/** @type {Record<string, string>} */
const ROLES = { guest: gettext("guest"), bot: gettext("bot"), computer: gettext("computer") };

/** @param {Side} side */
export function seatOf(side) {
  return find(`.player[data-side=${side}]`, HTMLElement);
}

/** @param {Table} table @param {Side} side */
function name({ state }, side) {
  const player = state.players[side];
  if (state.opponent === "local") return el("span", {}, gettext("Player %(side)s", { side }));
  if (!player)
    return el("span", { class: "muted" }, state.invite?.challenged ?? gettext("Open seat"));
  if (player.kind === "guest" && side === mySide(state)) return el("span", {}, gettext("You"));
  const hasProfile = player.kind === "account" || player.kind === "bot";
  return hasProfile
    ? el("a", { href: `/players/${player.name}/` }, player.name)
    : el("span", {}, player.name);
}

/** @param {Table} table @param {Side} side */
function details({ state, presence }, side) {
  const player = state.players[side];
  if (!player) return [];
  if (state.opponent === "local")
    return [side === "X" ? pgettext("moves", "first") : pgettext("moves", "second")];
  const { kind, rating, change } = player;
  if (presence && !presence[side] && side !== mySide(state) && state.status === "playing") {
    return [el("span", { class: "away" }, pgettext("a player", "away"))];
  }
  const role = ROLES[kind] ?? (side === mySide(state) && gettext("you"));
  const usual = [rating, role].filter(Boolean).join(" · ");
  if (change === null) return [el("span", { class: "usual" }, usual)];
  const signed = change < 0 ? `−${-change}` : `+${change}`;
  return [
    el("span", { class: "usual" }, `${rating} `),
    el("span", { class: change < 0 ? "loss" : "gain" }, signed),
  ];
}

/** @param {Table} table */
export function showPlayers(table) {
  table.onPaint(() => {
    const { turn, tally } = table.state;
    for (const side of SIDES) {
      const seat = seatOf(side);
      const label = find(".player-name", HTMLElement, seat);
      const content = name(table, side);
      // Left alone when unchanged, in case the link has the focus.
      if (!content.isEqualNode(label.firstChild)) label.replaceChildren(content);
      find(".player-detail", HTMLElement, seat).replaceChildren(...details(table, side));
      seat.classList.toggle("to-move", turn === side);
    }
    for (const count of find("#tally", HTMLElement).querySelectorAll("dd")) {
      setText(count, String(tally[count.dataset.of ?? ""] ?? 0));
    }
  });
}
