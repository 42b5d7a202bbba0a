/** What the player last chose to play. It is a cookie, so that the home page arrives ready. */

import { ownCookie, readCookie } from "./cookies.js";
import { clockOf } from "./terms.js";

const YEAR = 365 * 24 * 3600;

/**
 * @typedef {import("./play/types.js").Setup & Terms} Choices
 *
 * @typedef {object} Terms
 * @property {"computer" | "local"} mode
 * @property {import("schemas").NewGame["opponent"]} level
 * @property {"X" | "O" | "random"} seat
 * @property {number} initial Seconds on the clock of an online game; 0 for none.
 * @property {number} increment
 * @property {boolean} casual
 * @property {boolean} listed
 */

/** @type {Choices} */
const DEFAULTS = {
  mode: "computer",
  level: "medium",
  seat: "X",
  initial: 0,
  increment: 0,
  casual: false,
  listed: false,
};

/** @returns {Choices} */
export function loadChoices() {
  const stored = readCookie("setup") ?? "{}";
  try {
    return { ...DEFAULTS, ...JSON.parse(decodeURIComponent(stored)) };
  } catch {
    return { ...DEFAULTS };
  }
}

/** @param {Choices} choices */
export function saveChoices(choices) {
  const value = encodeURIComponent(JSON.stringify(choices));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${ownCookie("setup")}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}

/** @param {string} key Such as "classic/9/5". */
export function boardOf(key) {
  const [variant, size, length] = key.split("/");
  return { variant, size: Number(size), win_length: Number(length), options: {} };
}

/** @param {Choices} choices @returns The rules and clock, as the API takes them. */
export function onlineSetup({ variant, size, win_length, options, initial, increment }) {
  return { variant, size, win_length, options, clock: clockOf({ initial, increment }) };
}

/** The lobby hands a quick match over to the home page, where there is a board to wait at. */
export const SEEK_ON_ARRIVAL = "seek-on-arrival";
