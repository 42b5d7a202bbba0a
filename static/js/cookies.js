/** Each install names its own cookies, as accounts/cookies.py explains. */

/** @param {string} name */
export function ownCookie(name) {
  return `${name}${document.documentElement.dataset.cookieSuffix ?? ""}`;
}

/** @param {string} name */
export function readCookie(name) {
  return document.cookie.match(`(?:^|; )${ownCookie(name)}=([^;]*)`)?.[1];
}
