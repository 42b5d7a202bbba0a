/** The shapes that the server sends. games/lessons/ defines them. */

/** @typedef {import("../board.js").Side} Side */

/**
 * @typedef {object} Scene
 * @property {string} query Names the position in a URL.
 * @property {string} title
 * @property {string} board
 * @property {Side | null} turn
 * @property {number[]} legal
 * @property {number | null} last
 * @property {number[]} line
 * @property {Side | null} winner
 * @property {import("../board.js").Cues} cues
 * @property {string | null} no_tree
 */

/** @typedef {{value: number | null, moves: number | null, estimate: number}} Worth */

/**
 * @typedef {Worth & {
 *   done: boolean, best: number, line: number[], depth: number, nodes: number,
 *   verdicts: Record<number, Worth>
 * }} Findings
 */

/** @typedef {{alpha: number | null, beta: number | null, best: number | null}} Bounds */

/**
 * @typedef {object} Branch
 * @property {number | null} cell
 * @property {string} board
 * @property {Side | null} turn
 * @property {number} value
 * @property {number} size
 * @property {[Bounds, ...Bounds[]]} windows On entering, then after each child.
 * @property {Branch[] | null} children Null until they are loaded.
 * @property {{cell: number, board: string}[]} pruned
 */

/**
 * @typedef {object} Point
 * @property {Scene} scene
 * @property {number | null} played
 * @property {number | null} value
 * @property {number} estimate
 * @property {{lost: "win" | "draw", proven: boolean, better: number} | null} mistake
 */

/** @typedef {{value: number, tries: number, seen_at_once: boolean, favourite: boolean}} Belief */

/**
 * @typedef {object} Knowledge
 * @property {Scene} scene
 * @property {Record<number, Belief>} beliefs
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} practice_games
 * @property {number} positions_met
 * @property {number} positions
 * @property {number} trained
 * @property {[games: number, safety: number, bySelfPlay: boolean][]} curve
 */

export {};
