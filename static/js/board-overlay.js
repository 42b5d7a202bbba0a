/** What is drawn across cells: the winning line, small boards and who captured them. */

import { svg } from "./dom.js";

/** @typedef {[row: number, column: number]} Point */

/** @type {Point[]} */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/**
 * The straight strokes through a line of cells. One that runs off an edge gives several.
 * @param {Point[]} points
 * @param {number} size
 * @returns {string[]} SVG paths, one unit to a cell.
 */
function strokes(points, size) {
  /** @type {(row: number, column: number) => boolean} */
  const has = (row, column) => points.some(([r, c]) => r === row && c === column);
  /** @type {(row: number, column: number) => boolean} */
  const hasWrapped = (row, column) => has((row + size) % size, (column + size) % size);
  /** @type {(direction: Point) => number} */
  const links = ([down, across]) =>
    points.filter(([r, c]) => hasWrapped(r + down, c + across)).length +
    points.filter(([r, c]) => has(r + down, c + across)).length / size;
  const [down, across] = DIRECTIONS.reduce((best, next) =>
    links(next) > links(best) ? next : best,
  );

  const starts = points.filter(([r, c]) => !has(r - down, c - across));
  return starts.map(([row, column]) => {
    let length = 1;
    while (has(row + length * down, column + length * across)) length++;
    /** @type {(step: number) => number} How far the stroke overshoots its end cell. */
    const reach = (step) =>
      starts.length > 1 && hasWrapped(row + step * down, column + step * across) ? 0.5 : 0.3;
    /** @type {(step: number) => string} */
    const at = (step) => `${column + 0.5 + step * across} ${row + 0.5 + step * down}`;
    return `M${at(-reach(-1))}L${at(length - 1 + reach(length))}`;
  });
}

/**
 * @param {number} cell
 * @param {number} size
 * @param {number} block
 * @returns {Point} Which block of cells it lies in.
 */
function blockOf(cell, size, block) {
  return [Math.floor(cell / size / block), Math.floor((cell % size) / block)];
}

/**
 * @param {import("./board.js").BoardView} view
 * @param {number} size
 */
function strike({ board, line, cues = {} }, size) {
  if (!line?.length) return [];
  const block = cues.block ?? 1;
  const blocks = new Map(line.map((cell) => blockOf(cell, size, block)).map((at) => [`${at}`, at]));
  const owner = cues.captured?.find(({ cells }) => cells.includes(line[0] ?? -1))?.by;
  const side = (owner ?? board.charAt(line[0] ?? 0)).toLowerCase();
  const paths = strokes([...blocks.values()], size / block).flatMap((d) => [
    svg("path", { d, pathLength: 1, "stroke-width": 0.11 }),
    svg("path", { d, pathLength: 1, "stroke-width": 0.04, class: "core" }),
  ]);
  return [svg("g", { class: `strike ${side}`, transform: `scale(${block})` }, ...paths)];
}

/**
 * @param {import("./board.js").BoardView} view
 * @param {number} size
 * @returns {SVGElement[]}
 */
export function overlay(view, size) {
  const { block, captured = [], wraps } = view.cues ?? {};
  const shapes = [];
  for (let n = block ?? size; n < size; n += block ?? size) {
    shapes.push(svg("path", { class: "board-blocks", d: `M${n} 0v${size}M0 ${n}h${size}` }));
  }
  for (const { cells, by } of captured) {
    const [y, x] = blockOf(Math.min(...cells), size, 1);
    if (!by) {
      const d = `M${x + 0.7} ${y + 1.15}h1.6m0 0.7h-1.6`;
      shapes.push(svg("path", { class: "board-drawn", d }));
      continue;
    }
    const side = by.toLowerCase();
    const place = { x, y, width: block, height: block };
    shapes.push(svg("use", { class: `board-capture ${side}`, href: `#mark-${side}`, ...place }));
  }
  if (wraps) {
    const edge = { x: -size / 200, y: -size / 200, width: size * 1.01, height: size * 1.01 };
    shapes.push(svg("rect", { class: "board-wraps", rx: size / 30, ...edge }));
  }
  return [...shapes, ...strike(view, size)];
}
