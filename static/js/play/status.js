/** The title and the status line, what is announced, and the tab's own title and icon. */

import { find, mark, setText } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { announce, toast } from "../notify.js";
import { claimIn, isMyTurn, movedOn, mySide, nameOf, offerToMe } from "./facts.js";
import { aloud, news } from "./speech.js";
import { goal, offer, status } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").State} State */

const favicon = find("link[rel=icon]", HTMLLinkElement);
const ICONS = { usual: favicon.href, turn: find("#table", HTMLElement).dataset.turnIcon ?? "" };

/** @param {Table} table */
function paintStatus(table) {
  const { state, rules } = table;
  const [headline, detail] = status(table);
  const side = state.turn ?? (state.voided ? null : state.winner);
  setText(find("#title", HTMLElement), rules.title);
  setText(find("#goal", HTMLElement), goal(state));
  setText(find("#headline", HTMLElement), headline);
  setText(find("#detail", HTMLElement), detail);
  find("#status-mark", HTMLElement).replaceChildren(side ? mark(side) : "");
  find("#status", HTMLElement).classList.toggle("result", state.status === "over");
  document.body.dataset.turn = side ?? "";
}

/** @param {State} state */
function paintTab(state) {
  const versus = gettext("%(x)s vs %(o)s", { x: nameOf(state, "X"), o: nameOf(state, "O") });
  const name = {
    draft: pgettext("page", "Play"),
    waiting: pgettext("noun", "Invite"),
    playing: versus,
    over: versus,
  }[state.status];
  const parts = [isMyTurn(state) && gettext("Your turn"), name, gettext("Tic-tac-toe")];
  document.title = parts.filter(Boolean).join(" · ");
  const href = isMyTurn(state) ? ICONS.turn : ICONS.usual;
  if (!favicon.href.endsWith(href)) favicon.href = href;
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {State} before
 */
function announceChange(table, state, before) {
  if (state.id !== before.id || before.status === "waiting") {
    const begun = state.id && !table.pending && (state.id !== before.id || movedOn(state, before));
    const side = state.status === "playing" && mySide(state);
    const seat = side ? gettext("You play %(side)s.", { side }) : "";
    if (begun) announce(`${seat} ${aloud(status(table))}`.trim());
  } else if (state.version > before.version) {
    announce(news(state, before));
  } else if (offerToMe(state) && offerToMe(state) !== offerToMe(before)) {
    announce(offer(state));
  } else if (state.declined.some((kind) => !before.declined.includes(kind))) {
    toast(gettext("Your offer was declined."));
  }
}

/** @param {Table} table */
export function showStatus(table) {
  table.onState((state, before) => before && announceChange(table, state, before));
  table.onPaint(() => {
    paintStatus(table);
    paintTab(table.state);
  });

  let seconds = claimIn(table);
  setInterval(() => {
    if (claimIn(table) === seconds) return;
    seconds = claimIn(table);
    if (seconds === 0) announce(gettext("Your opponent has left. You can claim the win."));
    table.paint();
  }, 250);
}
