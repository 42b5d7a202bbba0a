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
  let scrolledTo = scrollY;
  addEventListener("scroll", () => {
    scrolledTo = scrollY;
  });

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
    if (status === before) return;
    reveal(document.activeElement);
    settleIfScrolledFrom(scrolledTo); // the page may have shrunk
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
  const before = scrollY;
  if (element?.matches("main *:not(:hover, :active)")) element.scrollIntoView({ block: "nearest" });
  settleIfScrolledFrom(before);
}

export function scrollToTop() {
  const before = scrollY;
  scrollTo({ top: 0 });
  settleIfScrolledFrom(before);
}

/** @param {number} before If the page has moved since, something else is under the finger. */
function settleIfScrolledFrom(before) {
  if (scrollY !== before) settle(document.body);
}
