/** Asking for analysis, which may have to wait its turn. */

import { ApiError, api } from "../api.js";
import { gettext } from "../i18n.js";
import { toastError } from "../notify.js";
import { gamePath } from "../terms.js";

const BUSY_TRIES = 4;
const BUSY_WAIT_MS = 700;

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Tries again while the server's queue is full, as when a class opens a page together.
 * @template T
 * @param {() => Promise<T>} ask
 */
export async function retryWhileBusy(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "busy") || tries === BUSY_TRIES)
        throw error;
      await pause(BUSY_WAIT_MS * (tries + Math.random()));
    }
  }
}

let isLeaving = false;
addEventListener("pageshow", () => {
  isLeaving = false; // Back can bring the page back as it was left
});

/** @param {() => Promise<{id: string}>} start Makes the game: once, however often this is called. */
export async function goToNewGame(start) {
  if (isLeaving) return;
  isLeaving = true;
  try {
    location.assign(gamePath((await start()).id));
  } catch (error) {
    isLeaving = false;
    toastError(error);
  }
}

/** @param {string} query @returns {Promise<import("schemas").Branch>} */
export function fetchBranch(query) {
  return retryWhileBusy(() => api("GET", `/tree?${query}`));
}

/**
 * @param {string} query
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<import("schemas").Findings>} One for each depth, as it ends.
 */
export async function* deepen(query, signal) {
  const body = await retryWhileBusy(() => open(`/api/v1/analysis/live?${query}`, signal));
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (true) {
    const { done, value } = await reader.read().catch(lostConnection);
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @param {string} url @param {AbortSignal} signal */
async function open(url, signal) {
  const response = await fetch(url, { signal }).catch(lostConnection);
  if (response.ok && response.body) return response.body;
  const { code, message } = await response.json().catch(lostConnection);
  throw new ApiError(code, message, response.status);
}

/** @returns {never} */
function lostConnection() {
  throw new ApiError("offline", gettext("The analysis was cut off. Check your connection."), 0);
}

/** @param {unknown} error @returns What to tell the player. Anything but a refusal is a bug. */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}
