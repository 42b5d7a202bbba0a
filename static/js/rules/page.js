/** The rules page: draws each example as the game page would. */

import { Board } from "../board.js";
import { pageData } from "../dom.js";

/** @type {Record<string, import("schemas").Frame[]>} */
const pictures = pageData("pictures");

for (const [chapter, frames] of Object.entries(pictures)) {
  for (const [index, element] of document.querySelectorAll(`#${chapter} .board`).entries()) {
    if (element instanceof HTMLElement) new Board(element).set(frames[index]);
  }
}
