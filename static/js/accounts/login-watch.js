/** A page is drawn for one player. When the browser stops being that player, it asks to log in. */

import { button, el } from "../dom.js";
import { isSendingForm } from "../forms.js";
import { gettext } from "../i18n.js";
import { onLobby, playerName } from "../lobby/socket.js";
import { Queue } from "../queue.js";
import { andBack, LOG_IN } from "./return-links.js";

/** @typedef {{id: string, name: string, guest: boolean} | null} Who */

const page = document.body.dataset;
const checks = new Queue();

/** @type {HTMLDialogElement | undefined} */
let dialog;

async function check() {
  if (!playerName()) return;
  /** @type {Who | undefined} */
  const now = await fetch("/accounts/who/")
    .then((reply) => (reply.ok ? reply.json() : undefined))
    .catch(() => undefined);
  if (now === undefined || isSendingForm()) return;
  if (now && !page.playerId) {
    page.playerId = now.id; // A visitor, until their first move.
    page.guest = String(now.guest);
  }
  if (now && now.id === page.playerId) {
    if (dialog) location.reload(); // They logged in again, in another tab.
  } else if (now && page.guest === "true") {
    location.reload(); // A guest's games have followed them into their account.
  } else {
    askToLogIn(now);
  }
}

/** @param {Who} now */
function askToLogIn(now) {
  const names = { name: playerName(), other: now?.name ?? "" };
  const text = now
    ? gettext("This page was opened as %(name)s, but this browser is now %(other)s.", names)
    : gettext("This page was opened as %(name)s. Log in to carry on.", names);
  const stay = now ? gettext("Go on as %(other)s", names) : gettext("Not now");
  // The login page sends an account straight back, so that one must log out first.
  const href = now && !now.guest ? andBack("/accounts/logout/", andBack(LOG_IN)) : andBack(LOG_IN);
  dialog?.remove();
  dialog = el(
    "dialog",
    { class: "dialog", "aria-labelledby": "login-title", "aria-describedby": "login-text" },
    el("h2", { id: "login-title" }, gettext("Your login has ended")),
    el("p", { id: "login-text", class: "muted" }, text),
    el(
      "div",
      { class: "dialog-actions" },
      button(stay, () => dialog?.close()),
      el("a", { class: "button primary", href, autofocus: true }, gettext("Log in")),
    ),
  );
  dialog.addEventListener("close", () => location.reload());
  document.body.classList.add("login-ended");
  document.body.append(dialog);
  dialog.showModal();
}

export function watchLogin() {
  const recheck = () => checks.add(check);
  addEventListener("unauthenticated", recheck); // from api.js
  document.addEventListener("visibilitychange", () => document.hidden || recheck());

  // The server hangs up on a login that ends, and the socket comes back as whoever is left.
  let known = Boolean(page.playerId);
  onLobby("open", () => {
    if (!known) recheck();
    known = false;
  });

  // Every login and logout ends in a new page.
  const tabs = new BroadcastChannel("login");
  tabs.onmessage = ({ data }) => (dialog || data !== page.playerId) && recheck();
  tabs.postMessage(page.playerId);
}
