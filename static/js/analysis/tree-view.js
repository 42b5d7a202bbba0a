/** Draws a walk: one level for each node on its path, and a sentence on what has just happened. */

import { Board } from "../board.js";
import { el } from "../dom.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { other } from "../play/facts.js";
import { placeOf, signed } from "./words.js";

/** @typedef {import("schemas").Branch} Branch */
/** @typedef {import("schemas").Window} Bounds */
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
      el(
        "li",
        {},
        card(
          "div",
          { ...move, block: walk.block },
          isPruned ? "pruned" : "waiting",
          isPruned ? pgettext("a move", "pruned") : "?",
        ),
      ),
    );
    const aim = node.turn === "X" ? gettext("X maximises") : gettext("O minimises");
    const title = el("h3", { class: node.turn.toLowerCase() }, aim);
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
  if (underWay) value = `${bestOf(visit)}…`;
  const look = [!reached && "waiting", visit && "on-path", visit === walk.visit && "in-hand"];
  const move = { ...node, block: walk.block };
  const button = card("button", move, look.filter(Boolean).join(" "), value, reached && bounds);
  button.ariaExpanded = node.turn && String(Boolean(visit));
  button.dataset.board = node.board;
  button.addEventListener("click", () => onOpen(node, depth));
  return el("li", {}, button);
}

/**
 * @param {"button" | "div"} tag
 * @param {{cell: number | null, board: string, block?: number}} move
 * @param {string} look
 * @param {string} value
 * @param {Bounds | false | null} [bounds]
 */
function card(tag, { cell, board, block }, look, value, bounds) {
  const picture = el("span", { class: "board", "aria-hidden": "true" });
  new Board(picture).set({ board, last: cell, cues: { block } });
  const name =
    cell === null
      ? gettext("The position")
      : gettext("%(side)s on %(cell)s", { side: board[cell], cell: placeOf(cell, board) });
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
function limitOf({ value, turn, windows: [{ alpha, beta }] }) {
  if (turn && value < 1 && beta !== null && value >= beta) return "≥";
  if (turn && value > -1 && alpha !== null && value <= alpha) return "≤";
  return "";
}

/** @param {Branch} node @returns Such as "+1" or "≤ 0". */
function worthOf(node) {
  return `${limitOf(node)} ${signed(node.value)}`.trim();
}

/** @param {import("./walk.js").Visit} visit @returns The worth of the best move so far, if any. */
function bestOf({ node, done }) {
  const tried = node.children?.slice(0, done) ?? [];
  const leaders = tried.filter(({ value }) => value === node.windows[done]?.best);
  const bestFirst = node.turn === "X" ? ["≥", "", "≤"] : ["≤", "", "≥"];
  const [best] = bestFirst.flatMap((limit) => leaders.filter((each) => limitOf(each) === limit));
  return best ? worthOf(best) : "";
}

/** @param {Branch} node @returns What its ≤ or ≥ means, if it has one. */
function meaningOf(node) {
  const value = signed(node.value);
  return {
    "≥": gettext("≥ means at least %(value)s: O can do as well elsewhere.", { value }),
    "≤": gettext("≤ means at most %(value)s: X can do as well elsewhere.", { value }),
    "": "",
  }[limitOf(node)];
}

/** @param {string[]} sentences */
function joined(...sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** @param {Walk} walk */
export function storyOf({ visit: { node, done }, searching, justLeft }) {
  if (!node.turn) return endingOf(node.value);
  const isX = node.turn === "X";
  const bounds = node.windows[done] ?? node.windows[0];
  const pruning = done === node.children?.length ? pruningOf(node.turn, node.pruned.length) : "";
  if (!searching) {
    const next = pruning || gettext("Choose a node to open it.");
    return joined(choiceOf(node), meaningOf(node), next);
  }
  if (!justLeft) {
    const [alpha, beta] = boundsOf(bounds);
    return isX
      ? gettext("X wants the highest value, and starts with %(alpha)s and %(beta)s.", {
          alpha,
          beta,
        })
      : gettext("O wants the lowest value, and starts with %(alpha)s and %(beta)s.", {
          alpha,
          beta,
        });
  }
  const backedUp = gettext("%(value)s is backed up. The best for %(side)s so far is %(best)s.", {
    value: worthOf(justLeft),
    side: node.turn,
    best: bestOf({ node, done }),
  });
  return joined(backedUp, meaningOf(justLeft), pruning);
}

/** @param {number} worth Of a finished game. */
function endingOf(worth) {
  const value = signed(worth);
  if (!worth) return gettext("It is a draw, so this node is worth %(value)s.", { value });
  const side = worth > 0 ? "X" : "O";
  return gettext("%(side)s has won, so this node is worth %(value)s.", { side, value });
}

/** @param {Branch} node */
function choiceOf(node) {
  const { turn, size } = node;
  const values = { value: worthOf(node) };
  if (turn === "X") {
    return ngettext(
      "X takes the highest value below it, %(value)s, after %(count)s node from here.",
      "X takes the highest value below it, %(value)s, after %(count)s nodes from here.",
      size,
      values,
    );
  }
  return ngettext(
    "O takes the lowest value below it, %(value)s, after %(count)s node from here.",
    "O takes the lowest value below it, %(value)s, after %(count)s nodes from here.",
    size,
    values,
  );
}

/** @param {import("../board.js").Side} turn @param {number} pruned */
function pruningOf(turn, pruned) {
  if (!pruned) return "";
  return ngettext(
    "α has met β: %(side)s would never come here, so it prunes %(count)s move.",
    "α has met β: %(side)s would never come here, so it prunes %(count)s moves.",
    pruned,
    { side: other(turn) },
  );
}
