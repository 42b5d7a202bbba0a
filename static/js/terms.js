/** Short descriptions of a game, for cards and challenges. */

import { gettext, pgettext } from "./i18n.js";

/** @typedef {import("./play/types.js").State} State */
/** @typedef {{initial: number, increment: number}} Clock */

/** @param {string} id */
export function gamePath(id) {
  return `/games/${id}/`;
}

/** @param {State} invite */
export function hostOf({ players }) {
  return (players.X ?? players.O)?.name ?? gettext("Someone");
}

/** @param {Clock | null} clock */
export function clockName(clock) {
  if (!clock) return gettext("no clock");
  const { initial, increment } = clock;
  const time =
    initial % 60 ? inSeconds(initial) : gettext("%(minutes)s min", { minutes: initial / 60 });
  return increment ? `${time} + ${inSeconds(increment)}` : time;
}

/** @param {number} seconds */
export function inSeconds(seconds) {
  return gettext("%(seconds)s s", { seconds });
}

/** @param {boolean} rated */
export function ratedName(rated) {
  return rated ? pgettext("a game", "rated") : pgettext("a game", "unrated");
}

/** @param {Clock} choices */
export function clockOf({ initial, increment }) {
  return initial ? { initial, increment } : null;
}

/** @param {{title?: string, clock: Clock | null, rated?: boolean}} game Less what is not yet known. */
export function termsOf({ title, clock, rated }) {
  const stakes = rated !== undefined && ratedName(rated);
  return [title, clockName(clock), stakes].filter(Boolean).join(" · ");
}
