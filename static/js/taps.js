/** Keeps a tap from acting twice, or on something that the player has had no time to see. */

/** Longer than the gap in a double tap, and shorter than it takes to read and aim. */
export const SETTLE_MS = 450;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * For a moment, taps pass this button by, or all that this box holds. The stylesheet sees to it.
 * @param {Element} element
 */
export function settle(element) {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-settling", true);
  const timer = setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS);
  timers.set(element, timer);
}

/**
 * Runs once for a double tap, and not again until it has finished.
 * @param {HTMLElement} button
 * @param {() => unknown} run
 */
export function onTap(button, run) {
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true" || button.hasAttribute("data-settling")) return;
    settle(button);
    button.ariaDisabled = "true";
    try {
      await run();
    } finally {
      button.ariaDisabled = null;
    }
  });
}

/**
 * Loads another page, and finishes only if Back brings this one to life again.
 * @param {string} url
 */
export function goTo(url) {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
