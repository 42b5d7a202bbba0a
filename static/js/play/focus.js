/** Focus is never lost, and never off the screen. */

import { find } from "../dom.js";
import { settle } from "../taps.js";

/**
 * If what had the focus has gone, it moves to the board, or else to the status. When a game ends
 * it moves to the result, where the arrow keys replay and Tab finds the next step.
 * @param {import("./table.js").Table} table Call this before anything else paints.
 * @param {() => void} focusBoard
 */
export function keepFocus(table, focusBoard) {
  let phase = table.state.status;

  /** @param {Element | null} focused What had the focus before the page was painted. */
  function follow(focused) {
    const { status } = table.state;
    const before = phase;
    phase = status;
    const gone = focused && (!focused.checkVisibility() || focused.closest("[inert]"));
    const ended = status === "over" && before === "playing" && focused?.closest("#board");
    const begun = status === "playing" && before !== status && focused?.closest("#status");
    if (status !== before && (before === "draft" || status === "draft")) scrollToTop();
    if (gone || ended || begun) {
      if (status === "playing" || status === "draft") focusBoard();
      else find("#status", HTMLElement).focus({ preventScroll: true });
    }
    if (status !== before) reveal(document.activeElement);
  }

  table.onPaint(() => {
    const focused = document.activeElement;
    queueMicrotask(() => follow(focused));
  });

  /** @type {EventTarget | null} Coming back to the window focuses it again, and must not scroll. */
  let last = null;
  document.addEventListener("focusin", ({ target }) => {
    if (target !== last && target instanceof Element) reveal(target);
    last = target;
  });
}

/** @param {Element | null} element What is being pointed at must not move from under the pointer. */
function reveal(element) {
  if (element?.matches("main *:not(:hover, :active)"))
    scroll(() => element.scrollIntoView({ block: "nearest" }));
}

export function scrollToTop() {
  scroll(() => scrollTo({ top: 0 }));
}

/** @param {() => void} move Afterwards something else is under the player's finger. */
function scroll(move) {
  const before = scrollY;
  move();
  if (scrollY !== before) settle(find("main", HTMLElement));
}
