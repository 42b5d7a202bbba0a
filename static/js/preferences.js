/** The viewer's preferences. The server writes them into <html>; this module changes them. */

import { api } from "./api.js";
import { Queue } from "./queue.js";

/** @typedef {Required<import("schemas").Preferences>} Preferences */

const root = document.documentElement;

/** @type {Preferences} */
const current = JSON.parse(root.dataset.preferences ?? "{}");

/** @type {Set<(preferences: Readonly<Preferences>) => void>} */
const listeners = new Set();

/** @type {Partial<Preferences>} */
let unsaved = {};
/** One request at a time, so that an earlier choice cannot overtake a later one. */
const saves = new Queue();

/** @returns {Readonly<Preferences>} */
export function getPreferences() {
  return current;
}

/** @param {(preferences: Readonly<Preferences>) => void} listener */
export function onPreferenceChange(listener) {
  listeners.add(listener);
}

/**
 * Applies a preference at once, then stores it.
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 * @returns {Promise<boolean>} whether it was stored
 */
export function setPreference(name, value) {
  current[name] = value;
  unsaved[name] = value;
  paint();
  for (const listener of listeners) listener(current);
  return saves.add(save);
}

function paint() {
  root.dataset.theme = current.theme;
  root.dataset.boardStyle = current.board_style;
  // "initial" hides a colour that the page was loaded with, so the theme's own shows again.
  root.style.setProperty("--own-x", current.x_colour ?? "initial");
  root.style.setProperty("--own-o", current.o_colour ?? "initial");
}

async function save() {
  const changes = unsaved;
  if (Object.keys(changes).length === 0) return true;
  unsaved = {};
  try {
    await api("PATCH", "/preferences", changes);
    return true;
  } catch {
    unsaved = { ...changes, ...unsaved };
    return false;
  }
}
