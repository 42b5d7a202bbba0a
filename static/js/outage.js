/** Notices at once when the site can be reached again. All of a page's sockets share the watch. */

const ASK_EVERY_MS = 600;
const PATIENCE_MS = 3000;
/** Small, and answered by the site itself without its database. */
const PROBE = "/offline/";

/** @type {Set<() => void>} */
const waiting = new Set();
let timer = 0;
let unanswered = 0;

/** @param {() => void} listener Never called if the site proves to have been there all along. */
export function whenSiteReturns(listener) {
  waiting.add(listener);
  if (timer) return;
  unanswered = 0;
  timer = setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
  ask();
}

/** @param {() => void} listener */
export function stopWaiting(listener) {
  waiting.delete(listener);
  if (waiting.size) return;
  clearInterval(timer);
  timer = 0;
}

async function ask() {
  unanswered++;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(PROBE, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  if (!reply || reply.status >= 500) return; // a proxy answers for a site that is down
  for (const listener of [...waiting]) {
    stopWaiting(listener);
    if (unanswered > 1) listener();
  }
}
