/** Where the viewer is in the search's tree. The server did the search; this goes through it. */

import { fetchBranch } from "./requests.js";

/** @typedef {import("schemas").Branch} Branch */
/** @typedef {{node: Branch, done: number}} Visit `done` of its children have been searched. */

export class Walk {
  /** @type {Visit[]} From the root to the current node. */
  path = [];
  /** True part-way through the search, when later values are not known yet. */
  searching = false;
  /** @type {Branch | null} The node whose value the last step backed up. */
  justLeft = null;
  #query;

  /**
   * @param {Branch} root
   * @param {string} query The root's.
   * @param {number} [block] The width of a small board, if the board is made of them.
   */
  constructor(root, query, block) {
    this.root = root;
    this.block = block;
    this.#query = query;
    this.#showAll([root]);
  }

  get visit() {
    return /** @type {Visit} */ (this.path.at(-1));
  }

  /** How many nodes the search has entered so far. */
  get visited() {
    const finished = this.path.flatMap(({ node, done }) => node.children?.slice(0, done) ?? []);
    return finished.reduce((sum, node) => sum + node.size, this.path.length);
  }

  /** @param {Branch} node @param {number} depth Look at it as the finished search left it. */
  async open(node, depth) {
    const above = this.path.slice(0, depth).map((visit) => visit.node);
    await this.#load(node, above);
    this.#showAll([...above, node]);
  }

  async step() {
    if (!this.searching) return this.#begin();
    const child = this.visit.node.children?.[this.visit.done];
    if (!child) return this.finishNode();
    await this.#load(
      child,
      this.path.map((visit) => visit.node),
    );
    this.justLeft = null;
    this.path.push({ node: child, done: 0 });
  }

  finishNode() {
    if (!this.searching || this.path.length === 1) return this.#showAll([this.root]);
    this.justLeft = this.visit.node;
    this.path.pop();
    this.visit.done++;
  }

  #begin() {
    this.searching = true;
    this.path = [{ node: this.root, done: 0 }];
  }

  /** @param {Branch[]} nodes */
  #showAll(nodes) {
    this.searching = false;
    this.justLeft = null;
    this.path = nodes.map((node) => ({ node, done: node.windows.length - 1 }));
  }

  /** @param {Branch} node @param {Branch[]} above From the root down. */
  async #load(node, above) {
    if (node.children) return;
    const query = new URLSearchParams(this.#query);
    const { alpha, beta } = node.windows[0];
    const moves = [...above, node].flatMap(({ cell }) => cell ?? []);
    for (const [name, value] of Object.entries({ moves, alpha, beta }))
      if (value !== null) query.set(name, String(value));
    node.children = (await fetchBranch(String(query))).children;
  }
}
