/** The page's address names the game on show. The home page's names none. */

import { gamePath } from "../terms.js";

export function idInAddress() {
  return location.pathname.split("/")[2] ?? "";
}

/** @param {string} id */
export function showAddress(id) {
  if (id !== idInAddress()) history.pushState(null, "", id ? gamePath(id) : "/");
}
