/** Calls to the site's JSON API, as the logged-in browser. */

import { readCookie } from "./cookies.js";
import { gettext } from "./i18n.js";

const TIMEOUT_MS = 30_000;

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message A sentence for the player.
   * @param {number} status 0 when the server was not reached.
   */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** Read on every request, because logging in (as a new guest too) changes it. */
function csrfToken() {
  return readCookie("csrftoken") ?? "";
}

/** @typedef {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method */

/**
 * @template {Method} M
 * @template {`/${string}`} Path
 * @param {M} method
 * @param {import("schemas").KnownPath<M, Path>} path Under /api/v1.
 * @param {import("schemas").Body<M, Path>} [body]
 * @returns {Promise<import("schemas").Reply<M, Path>>}
 */
export function api(method, path, body) {
  return request(method, `/api/v1${path}`, body);
}

/**
 * @param {Method} method
 * @param {string} url
 * @param {unknown} [body]
 * @returns {Promise<any>} The reply's JSON. A refusal throws an ApiError.
 */
export async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: {
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken(),
      "X-Player": document.body.dataset.playerId ?? "",
    },
    body: body === undefined ? null : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError("offline", gettext("The site cannot be reached. Check your connection."), 0);
  });
  const reply = await response.json().catch(() => null);
  if (response.ok) return reply;
  if (response.status === 401) dispatchEvent(new Event("unauthenticated"));
  const message = reply?.message ?? gettext("Something went wrong on the server. Try again.");
  throw new ApiError(reply?.code ?? "server_error", message, response.status);
}
