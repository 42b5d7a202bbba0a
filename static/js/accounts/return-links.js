/** Links to log in or sign up lead back here, though the page's address changes without a load. */

export const LOG_IN = "/accounts/login/";
const SIGN_UP = "/accounts/signup/";

/** @param {string} path @param {string} [next] */
export function andBack(path, next = location.pathname + location.search + location.hash) {
  return next === "/" ? path : `${path}?${new URLSearchParams({ next })}`;
}

/** @param {Event} event */
function update({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (!link || link.origin !== location.origin) return;
  if ([LOG_IN, SIGN_UP].includes(link.pathname)) link.href = andBack(link.pathname);
}

export function keepReturnLinks() {
  if ("entrance" in document.body.dataset) return; // These pass on the address they were given.
  // One of these comes before every way of following a link, such as opening it in a new tab.
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, update, true);
}
