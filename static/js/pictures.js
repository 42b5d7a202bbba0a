/** Positions that show each mode at a glance. They are illustrations, not games. */

import { Board } from "./board.js";

/** @param {number} first @returns {number[]} The 3×3 cells of a 9×9 board from this corner. */
const block = (first) => [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => first + offset);

/** @type {import("./board.js").Label} */
const HIDDEN = { text: "?" };

/** @type {Record<string, import("./board.js").BoardView>} */
const PICTURES = {
  classic: { board: "XO. OX. .OX", line: [0, 4, 8] },
  "classic/9/5": {
    board:
      "......... ......X.. ...O.X... ...OXO... ..OXXO... ..X.O.... ......... ......... .........",
    last: 47,
  },
  clock: { board: "X.. ..O O.X", labels: { 4: { text: "5", tone: "hint" } } },
  decay: { board: "XO. .XO OX.", cues: { faded: [0, 6] } },
  blind: { board: "... .X. ...", last: 4, labels: { 0: HIDDEN, 2: HIDDEN, 5: HIDDEN, 7: HIDDEN } },
  portal: { board: ".O.. X.XX .O.. ....", line: [6, 7, 4], cues: { wraps: true } },
  unfair: { board: "..... ..X.. ..O.. .X.X. ....." },
  sabotage: { board: "X.#. .OX. .XO. O...", cues: { warning: [5, 6, 9, 10] } },
  cheater: { board: ".O.. .XX. .OX. O..X", selected: [15] },
  ultimate: {
    board:
      "....O.... ...X..... .......X. .O....... ......... ..X...O.. ......... .O..X.... .........",
    cues: {
      block: 3,
      captured: [
        { cells: block(0), by: "X" },
        { cells: block(30), by: "O" },
        { cells: block(60), by: "X" },
      ],
    },
  },
};

/**
 * @param {HTMLElement} element
 * @param {string} key A variant, or "variant/size/win_length".
 */
export function drawPicture(element, key) {
  const picture = PICTURES[key] ?? PICTURES[key.split("/")[0]] ?? PICTURES.classic;
  new Board(element).set({ ...picture, board: picture.board.replaceAll(" ", "") });
}
