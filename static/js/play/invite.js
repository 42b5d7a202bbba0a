/** The cards on the board before an online game: a challenge to send, ways to invite, Accept. */

import { find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { stakesOfGame } from "../stakes.js";
import { onTap, settle } from "../taps.js";
import { gamePath, hostOf, termsOf } from "../terms.js";
import { hasAccount } from "./setup-form.js";
import { copy, hasShareSheet, share } from "./share.js";

/** @param {import("./types.js").State} state */
function heading(state) {
  const { challenged, listed } = state.invite ?? {};
  if (state.seats.length) {
    if (challenged) return gettext("Challenge sent to %(name)s", { name: challenged });
    return listed ? gettext("Listed in the lobby") : gettext("Invite a friend");
  }
  const name = hostOf(state);
  if (!challenged) return gettext("%(name)s invites you to play", { name });
  if (state.can.includes("join")) return gettext("%(name)s challenges you", { name });
  return gettext("%(name)s has challenged %(challenged)s", { name, challenged });
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("./types.js").State} state
 */
async function showStakes(table, state) {
  const terms = find("#invite-text", HTMLElement);
  const logIn = find("#invite-log-in", HTMLAnchorElement);
  logIn.hidden = hasAccount || !state.rated || !state.can.includes("join");
  logIn.search = `next=${gamePath(state.id)}`;
  if (terms.dataset.game !== state.id) setText(terms, termsOf({ ...state, rated: undefined }));
  terms.dataset.game = state.id;
  const stakes = await stakesOfGame(state);
  if (table.state !== state) return;
  setText(terms, termsOf({ ...state, rated: stakes?.rated }));
  table.stakes = stakes;
  table.paint();
}

/**
 * @param {import("./table.js").Table} table
 * @param {string} origin The site's address as others can reach it.
 */
export function showInvite(table, origin) {
  const link = find("#invite-link", HTMLInputElement);
  const accept = find("#invite-accept", HTMLElement);
  const shareButton = find("#invite-share", HTMLElement);
  link.onfocus = () => link.select();
  onTap(accept, () => table.join());
  shareButton.hidden = !hasShareSheet;
  shareButton.onclick = () => share(link.value);
  find("#invite-copy", HTMLElement).onclick = () => copy(link.value);

  table.onState((state) => {
    if (!state.invite) return;
    const { code } = state.invite;
    setText(find("#invite-title", HTMLElement), heading(state));
    showStakes(table, state);
    accept.hidden = !state.can.includes("join");
    find("#invite-ways", HTMLElement).hidden = !code;
    if (!code || link.value.endsWith(gamePath(state.id))) return;
    link.value = `${origin}${gamePath(state.id)}`;
    setText(find("#invite-code", HTMLElement), code);
    find("#invite-qr", HTMLImageElement).src = `${gamePath(state.id)}qr.svg`;
  });
}

/**
 * Turns the draft into a challenge that is yet to be sent, so that its terms can be chosen.
 * @param {import("./table.js").Table} table
 * @param {string} name
 * @param {() => unknown} send
 * @param {() => unknown} cancelled
 */
export function propose(table, name, send, cancelled) {
  const sendButton = find("#proposal-send", HTMLElement);
  onTap(sendButton, send);
  find("#proposal-cancel", HTMLElement).onclick = () => {
    table.challenged = "";
    settle(find(".stage", HTMLElement));
    cancelled();
  };
  table.onPaint(() => {
    find("#proposal", HTMLElement).hidden = !table.challenged;
  });
  setText(find("#proposal-title", HTMLElement), gettext("Challenge %(name)s", { name }));
  find("#online-options", HTMLDetailsElement).open = true;
  table.challenged = name;
  table.paint();
  sendButton.focus();
}
