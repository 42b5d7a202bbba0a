/** A line that stretches to fill its box. The page gives the same facts as text. */

import { svg } from "../dom.js";

/**
 * @typedef {object} Spot
 * @property {number} x From 0 to 1.
 * @property {number} y From 0 at the bottom to 1.
 * @property {boolean} [dashed] The line that leads here.
 * @property {string} [dot] The class of a dot to draw here.
 */

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/**
 * @param {Spot[]} spots
 * @param {number} [cursor] The x of an upright line.
 */
export function chart(spots, cursor) {
  const rules = [0, 0.5, 1].map((y) => line({ x: 0, y }, { x: 1, y }, "rule"));
  const upright = cursor !== undefined && line({ x: cursor, y: 0 }, { x: cursor, y: 1 }, "cursor");
  const parts = spots.map((spot, index) =>
    line(spots[index - 1] ?? spot, spot, spot.dashed ? "dashed" : ""),
  );
  const dots = spots.map(
    ({ x, y, dot }) => dot && svg("circle", { class: dot, cx: percent(x), cy: percent(1 - y) }),
  );
  return svg("svg", { "aria-hidden": "true" }, ...rules, upright, ...parts, ...dots);
}

/** @param {Spot} from @param {Spot} to @param {string} look */
function line(from, to, look) {
  const [x1, y1, x2, y2] = [from.x, 1 - from.y, to.x, 1 - to.y].map(percent);
  return svg("line", { class: look, x1, y1, x2, y2 });
}
