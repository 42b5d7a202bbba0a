/** The game that this tab is playing alone or on one device. The Play link leads back to it. */

import { playerName } from "./lobby/socket.js";
import { gamePath } from "./terms.js";

const KEY = "current-game";
export const WITH_OPTIONS = "#options";
export const playLink = document.querySelector(".site-nav a");

/** @typedef {{id: string, left: boolean}} Current `left`: for other options, or to play online. */

/** @returns {Current | null} */
export function currentGame() {
  const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  return stored?.player === playerName() ? stored : null;
}

/** @param {Current | null} game */
export function setCurrentGame(game) {
  sessionStorage.setItem(KEY, JSON.stringify(game && { ...game, player: playerName() }));
  pointPlayLink();
}

export function pointPlayLink() {
  const game = currentGame();
  playLink?.setAttribute("href", game && !game.left ? gamePath(game.id) + WITH_OPTIONS : "/");
}
