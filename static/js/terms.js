/** Short descriptions of a game, for cards and challenges. */

/** @typedef {import("./play/types.js").State} State */

/** @param {string} id */
export function gamePath(id) {
  return `/games/${id}/`;
}

/** @param {State} invite */
export function hostOf({ players }) {
  return (players.X ?? players.O)?.name ?? "Someone";
}

/** @param {{initial: number, increment: number} | null} clock */
export function clockName(clock) {
  if (!clock) return "no clock";
  const { initial, increment } = clock;
  const time = initial % 60 ? `${initial} s` : `${initial / 60} min`;
  return increment ? `${time} + ${increment} s` : time;
}

/** @param {State} state */
export function termsOf({ title, clock, rated }) {
  return [title, clockName(clock), rated ? "rated" : "unrated"].join(" · ");
}
