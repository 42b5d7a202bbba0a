/** The board widget. It draws the view it is given and reports chosen cells; it knows no rules. */

import { overlay } from "./board-overlay.js";
import { el, svg } from "./dom.js";
import { gettext, listOf, pgettext } from "./i18n.js";

/** @typedef {"X" | "O"} Side */

/** @typedef {{text: string, tone?: "good" | "bad" | "even" | "hint", spoken?: string}} Label */

/**
 * @typedef {object} BoardView
 * @property {string} board One character a cell: X, O, "." or "#" for a dead cell.
 * @property {readonly number[]} [legal]
 * @property {Side | null} [turn] Whose mark is previewed in legal cells.
 * @property {number | null} [last]
 * @property {readonly number[] | null} [line]
 * @property {import("schemas").Cues} [cues]
 * @property {Record<number, Side | null>} [pending] Marks shown ahead of the server.
 * @property {readonly number[]} [selected]
 * @property {Record<number, Label>} [labels] Shown in empty cells.
 */

/** From this size up, cells are small enough to be drawn lighter and to be mis-tapped. */
export const DENSE_FROM = 6;

/** @type {Record<string, string>} */
const SHAPES = { X: "x", O: "o", "#": "dead" };
/** @type {Record<string, string>} */
export const SPOKEN_CONTENT = {
  ".": pgettext("a cell", "empty"),
  "#": pgettext("a cell", "frozen"),
};
/** @type {Record<string, string>} */
const SPOKEN_FLAGS = {
  last: gettext("last move"),
  won: gettext("winning line"),
  faded: gettext("vanishes next"),
  warning: gettext("hazard coming"),
  revealed: pgettext("a cell", "revealed"),
  active: pgettext("a cell", "in play"),
  selected: pgettext("a cell", "selected"),
};

/**
 * @param {number} cell
 * @param {number} size
 */
export function cellName(cell, size) {
  const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
  return gettext("row %(row)s, column %(column)s", { row, column });
}

export class Board {
  #size = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  #grid = el("div", { class: "board-grid" });
  #overlay = svg("svg", { class: "board-overlay", "aria-hidden": "true" });
  #overlaid = "";
  #element;
  #onSelect;

  /**
   * @param {HTMLElement} element An empty element of class "board", with an aria-label.
   * @param {(cell: number) => void} [onSelect] Without it the board is only a picture.
   */
  constructor(element, onSelect) {
    this.#element = element;
    this.#onSelect = onSelect;
    element.role = onSelect ? "grid" : "img";
    element.replaceChildren(this.#grid, this.#overlay);
  }

  /** @param {BoardView} view Replaces all that was shown. */
  set(view) {
    const size = Math.sqrt(view.board.length);
    if (size !== this.#size) this.#build(size);
    this.#element.style.setProperty("--preview", `var(--${view.turn?.toLowerCase() ?? "ink"})`);
    for (const [cell, element] of this.#cells.entries()) this.#draw(element, cell, view);

    // Drawing the overlay again would restart the winning line's animation.
    const { block, captured, wraps } = view.cues ?? {};
    const overlaid = JSON.stringify([size, view.line, block, captured, wraps]);
    if (overlaid !== this.#overlaid) this.#overlay.replaceChildren(...overlay(view, size));
    this.#overlaid = overlaid;
  }

  focus() {
    this.#cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {number} size */
  #build(size) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#size = size;
    this.#cells = Array.from({ length: size * size }, (_, cell) => this.#newCell(cell));
    const rows = Array.from({ length: size }, (_, row) => {
      const cells = this.#cells.slice(row * size, (row + 1) * size);
      return el("div", { class: "board-row", role: this.#onSelect && "row" }, ...cells);
    });
    this.#grid.replaceChildren(...rows);
    this.#element.style.setProperty("--size", String(size));
    this.#element.classList.toggle("dense", size >= DENSE_FROM);
    this.#overlay.setAttribute("viewBox", `0 0 ${size} ${size}`);
    if (this.#onSelect) this.#makeTabStop(Math.floor(size / 2) * (size + 1));
    if (hadFocus) this.focus();
  }

  /** @param {number} cell */
  #newCell(cell) {
    const shape = svg("svg", { class: "mark", "aria-hidden": "true" }, svg("use"));
    if (!this.#onSelect) return el("div", {}, shape);
    const element = el("button", { type: "button", role: "gridcell", "data-cell": cell }, shape);
    element.addEventListener("click", () => this.#onSelect?.(cell));
    element.addEventListener("focus", () => this.#makeTabStop(cell));
    element.addEventListener("keydown", (event) => this.#moveFocus(event, cell));
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {number} cell
   * @param {BoardView} view
   */
  #draw(element, cell, view) {
    const content = view.pending?.[cell] ?? view.board.charAt(cell);
    const label = content === "." ? view.labels?.[cell] : undefined;
    const flags = flagsOf(cell, view);
    const preview = content === "." && flags.includes("legal") ? view.turn : null;
    const shape = SHAPES[preview ?? content] ?? "";
    const before = element.dataset.content;
    // Only a mark that is pointed out anyway flips in, or the movement would give a cheat away.
    const pointedOut = view.last === cell || view.pending?.[cell] !== undefined;
    const fresh =
      before === content ? element.classList.contains("fresh") : Boolean(before) && pointedOut;

    element.dataset.content = content;
    // An attribute of its own, so that its animation runs when the event comes and not again.
    const event = view.cues?.events?.findLast(({ cells }) => cells.includes(cell));
    element.dataset.event = event?.kind ?? "";
    element.className = ["cell", shape, ...flags].join(" ");
    element.classList.toggle("preview", Boolean(preview));
    element.classList.toggle("fresh", fresh && content !== ".");
    element.querySelector("use")?.setAttribute("href", shape ? `#mark-${shape}` : "#");
    element.querySelector(".cell-label")?.remove();
    if (label) element.append(el("span", { class: `cell-label ${label.tone ?? ""}` }, label.text));
    if (!this.#onSelect) return;

    const closed = view.cues?.captured?.find(({ cells }) => cells.includes(cell));
    element.ariaDisabled = String(!flags.includes("legal"));
    const spoken = [
      cellName(cell, this.#size),
      SPOKEN_CONTENT[content] ?? content,
      ...flags.map((flag) => SPOKEN_FLAGS[flag]),
      closed?.by && gettext("board won by %(side)s", { side: closed.by }),
      closed && !closed.by ? gettext("board drawn") : "",
      label?.spoken ?? label?.text,
    ];
    element.ariaLabel = listOf(spoken.flatMap((part) => part || []));
  }

  /** @param {number} stop The one cell that Tab reaches. */
  #makeTabStop(stop) {
    for (const [cell, element] of this.#cells.entries()) element.tabIndex = cell === stop ? 0 : -1;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  #moveFocus(event, cell) {
    const size = this.#size;
    const rowStart = cell - (cell % size);
    const target = {
      ArrowLeft: Math.max(cell - 1, rowStart),
      ArrowRight: Math.min(cell + 1, rowStart + size - 1),
      ArrowUp: cell - size,
      ArrowDown: cell + size,
      Home: rowStart,
      End: rowStart + size - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[target]?.focus();
  }
}

/**
 * @param {number} cell
 * @param {BoardView} view
 * @returns {string[]} The CSS classes that apply to the cell.
 */
function flagsOf(cell, { legal, last, line, selected, cues = {} }) {
  const flags = {
    legal: legal?.includes(cell),
    last: last === cell,
    won: line?.includes(cell),
    selected: selected?.includes(cell),
    faded: cues.faded?.includes(cell),
    warning: cues.warning?.includes(cell),
    revealed: cues.revealed?.includes(cell),
    active: cues.active?.includes(cell),
    idle: cues.active?.length && !cues.active.includes(cell),
    captured: cues.captured?.some(({ cells }) => cells.includes(cell)),
  };
  return Object.entries(flags).flatMap(([flag, applies]) => (applies ? [flag] : []));
}
