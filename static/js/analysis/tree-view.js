/** Draws a walk: one level for each node on its path, and a sentence on what has just happened. */

import { Board } from "../board.js";
import { el, mark } from "../dom.js";
import { other } from "../play/facts.js";
import { counted, placeOf, signed } from "./words.js";

/** @typedef {import("./types.js").Branch} Branch */
/** @typedef {import("./types.js").Bounds} Bounds */
/** @typedef {import("./walk.js").Walk} Walk */
/** @typedef {(node: Branch, depth: number) => void} OnOpen */

/** @param {Walk} walk @param {OnOpen} onOpen */
export function levelsOf(walk, onOpen) {
  const root = el("ul", { class: "nodes" }, nodeCard(walk, walk.root, 0, true, onOpen));
  const levels = walk.path.flatMap(({ node, done }, depth) => {
    if (!node.turn || !node.children) return [];
    const tried = node.children.map((child, index) =>
      nodeCard(walk, child, depth + 1, index < done, onOpen),
    );
    // Until the search prunes them, they look like any other move that it has yet to try.
    const isPruned = done === tried.length;
    const rest = node.pruned.map((move) =>
      el("li", {}, card("div", move, isPruned ? "pruned" : "waiting", isPruned ? "pruned" : "?")),
    );
    const aim = node.turn === "X" ? "maximises" : "minimises";
    const title = el("h3", {}, mark(node.turn), ` ${aim}`);
    return el("div", { class: "level" }, title, el("ul", { class: "nodes" }, ...tried, ...rest));
  });
  return [el("div", { class: "level root" }, root), ...levels];
}

/**
 * @param {Walk} walk
 * @param {Branch} node
 * @param {number} depth
 * @param {boolean} finished
 * @param {OnOpen} onOpen
 */
function nodeCard(walk, node, depth, finished, onOpen) {
  const visit = walk.path[depth]?.node === node ? walk.path[depth] : null;
  const underWay = walk.searching && visit && node.turn;
  const reached = finished || visit;
  const bounds = underWay ? node.windows[visit.done] : node.windows.at(-1);
  let value = reached ? worthOf(node) : "?";
  if (underWay) value = bounds?.best == null ? "…" : `${signed(bounds.best)}…`;
  const look = [!reached && "waiting", visit && "on-path", visit === walk.visit && "in-hand"];
  const button = card("button", node, look.filter(Boolean).join(" "), value, reached && bounds);
  button.ariaExpanded = node.turn && String(Boolean(visit));
  button.dataset.board = node.board;
  button.addEventListener("click", () => onOpen(node, depth));
  return el("li", {}, button);
}

/**
 * @param {"button" | "div"} tag
 * @param {{cell: number | null, board: string}} move
 * @param {string} look
 * @param {string} value
 * @param {Bounds | false | null} [bounds]
 */
function card(tag, { cell, board }, look, value, bounds) {
  const picture = el("span", { class: "board", "aria-hidden": "true" });
  new Board(picture).set({ board, last: cell });
  const name = cell === null ? "The position" : `${board[cell]} on ${placeOf(cell, board)}`;
  return el(
    tag,
    { class: `node ${look}` },
    el("span", { class: "sr-only" }, `${name}: `),
    picture,
    el("strong", {}, value),
    el(
      "span",
      { class: "bounds" },
      ...(bounds ? boundsOf(bounds) : []).map((b) => el("span", {}, b)),
    ),
  );
}

/** @param {Bounds} bounds */
function boundsOf({ alpha, beta }) {
  return [`α ${alpha === null ? "−∞" : signed(alpha)}`, `β ${beta === null ? "+∞" : signed(beta)}`];
}

/** @param {Branch} node Outside the bounds it came in with, the search learns only a limit. */
function worthOf({ value, turn, windows: [{ alpha, beta }] }) {
  if (turn && value < 1 && beta !== null && value >= beta) return `≥ ${signed(value)}`;
  if (turn && value > -1 && alpha !== null && value <= alpha) return `≤ ${signed(value)}`;
  return signed(value);
}

/** @param {Walk} walk */
export function storyOf({ visit: { node, done }, searching, justLeft }) {
  if (!node.turn) {
    const result = ["O has won", "It is a draw", "X has won"][node.value + 1];
    return `${result}, so this node is worth ${signed(node.value)}.`;
  }
  const aim = node.turn === "X" ? "highest" : "lowest";
  const bounds = node.windows[done] ?? node.windows[0];
  const pruning =
    done === node.children?.length && node.pruned.length
      ? ` α has met β: ${other(node.turn)} would never come here, so it prunes ${counted(node.pruned.length, "move")}.`
      : "";
  if (!searching) {
    const cost = `${counted(node.size, "node")} from here`;
    return `${node.turn} takes the ${aim} value below it, ${signed(node.value)}, after ${cost}.${pruning || " Choose a node to open it."}`;
  }
  if (!justLeft)
    return `${node.turn} wants the ${aim} value, and starts with ${boundsOf(bounds).join(" and ")}.`;
  return `${signed(justLeft.value)} is backed up. The best for ${node.turn} so far is ${signed(bounds.best ?? justLeft.value)}.${pruning}`;
}
