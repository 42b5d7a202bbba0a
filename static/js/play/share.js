/** Passing a link on. The share sheet and the clipboard API exist only on HTTPS and localhost. */

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { toast } from "../notify.js";

export const hasShareSheet = "share" in navigator;

/** @param {string} url */
export async function copy(url) {
  const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
    () => true,
    () => copyBySelecting(url),
  );
  toast(copied ? gettext("Link copied.") : gettext("Copy this link: %(url)s", { url }));
}

/** @param {string} text The way that also works over plain HTTP on a home network. */
function copyBySelecting(text) {
  const holder = document.body.appendChild(el("span", { class: "sr-only" }, text));
  getSelection()?.selectAllChildren(holder);
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}

/** @param {string} url */
export async function share(url) {
  if (!hasShareSheet) return copy(url);
  await navigator.share({ title: gettext("Tic-tac-toe"), url }).catch((error) => {
    if (error.name !== "AbortError") return copy(url);
  });
}
