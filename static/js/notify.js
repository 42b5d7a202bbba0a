/** Ways to tell the player something: on screen, to a screen reader, or as a question. */

import { ApiError } from "./api.js";
import { el, find } from "./dom.js";
import { gettext } from "./i18n.js";
import { settle } from "./taps.js";

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 5;

/**
 * Show a message until the caller removes it.
 * @param {import("./dom.js").Child[]} content
 */
export function banner(...content) {
  const shown = el("div", { class: "toast" }, ...content);
  if (shown.querySelector("a, button")) settle(shown);
  return find("#toasts", HTMLElement).appendChild(shown);
}

/** @param {Element} shown A banner. Others move up, and a second tap would reach the page. */
export function removeBanner(shown) {
  for (let next = shown.nextElementSibling; next; next = next.nextElementSibling) settle(next);
  if (shown.querySelector("button[data-settling]"))
    for (const covered of document.querySelectorAll(".site-header, main")) settle(covered);
  shown.remove();
}

/** @type {HTMLElement | undefined} */
let lastToast;

/** @param {string} text Shown for a moment, in place of the one before. */
export function toast(text) {
  if (lastToast) removeBanner(lastToast);
  const shown = banner(text);
  lastToast = shown;
  setTimeout(() => removeBanner(shown), TOAST_MS);
}

/** @param {unknown} error Shown if the server refused something. Anything else is a bug. */
export function toastError(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message);
}

/** @param {string} text Spoken by screen readers, after what they are saying now. */
export function announce(text) {
  const log = find("#announcer", HTMLElement);
  log.append(el("p", {}, text));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * A double tap neither answers the dialog that it opens, nor reaches the page behind the answer.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  dialog.showModal();
  settle(dialog);
  dialog.onsubmit = () => settle(find("main", HTMLElement));
}

/** @param {string} selector Dialogs that are about something that is no longer so. */
export function dismiss(selector) {
  for (const dialog of document.querySelectorAll(selector))
    if (dialog instanceof HTMLDialogElement) dialog.close("");
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} confirmLabel
 * @returns {Promise<boolean>}
 */
export function ask(title, text, confirmLabel) {
  const dialog = el(
    "dialog",
    { class: "dialog question", "aria-labelledby": "ask-title", "aria-describedby": "ask-text" },
    el("h2", { id: "ask-title" }, title),
    el("p", { id: "ask-text", class: "muted" }, text),
    el(
      "form",
      { method: "dialog", class: "dialog-actions" },
      el("button", { class: "button" }, gettext("Cancel")),
      el("button", { class: "button primary", value: "yes" }, confirmLabel),
    ),
  );
  document.body.append(dialog);
  showDialog(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
