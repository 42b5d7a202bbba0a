/** The home and game pages: one table, and the parts that show it and act on it. */

import { offerHelp } from "../analysis/game-panel.js";
import { find, pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { addButtons } from "./buttons.js";
import { showClocks } from "./clock.js";
import { Controls } from "./controls.js";
import { stressEvents } from "./events.js";
import { showInvite } from "./invite.js";
import { showNotes } from "./notes.js";
import { showPlayers } from "./players.js";
import { offerReactions } from "./reactions.js";
import { offerReplay } from "./replay.js";
import { remember } from "./rules.js";
import { Setup } from "./setup.js";
import { playSounds } from "./sound.js";
import { showStatus } from "./status.js";
import { Surface } from "./surface.js";
import { Table } from "./table.js";

/** @type {{state: import("schemas").State | null, rules: import("./types.js").Rules, origin: string}} */
const { state, rules, origin } = pageData("table-data");
const main = find("main", HTMLElement);
const table = new Table(remember(rules), state);
const controls = new Controls(table);

/** @type {Element | null} */
let focused = null;
table.onPaint(() => {
  focused = document.activeElement;
  main.dataset.phase = table.state.status;
});

const surface = new Surface(table, controls);
const focusBoard = () => surface.focus();
const setup = new Setup(table, focusBoard);
addButtons(table, controls, () => setup.show(), origin);
offerHelp(table, controls);
offerReactions(table, controls);
offerReplay(table, controls, focusBoard);
showStatus(table);
stressEvents(table);
showNotes(table);
showPlayers(table);
showClocks(table);
showInvite(table, origin);
playSounds(table, controls);

const showKeys = () => find("#keys", HTMLDialogElement).showModal();
find("#show-keys", HTMLElement).addEventListener("click", showKeys);
controls.addShortcut("?", gettext("Show this list"), showKeys);

// Focus is never lost. If what had it has gone, it moves to the board, or else to the status.
// When a game ends it moves to the result, where the arrow keys replay and Tab finds the next step.
let phase = table.state.status;
table.onPaint(() =>
  queueMicrotask(() => {
    const { status } = table.state;
    const [before, inPlay] = [phase, status === "playing" || status === "draft"];
    phase = status;
    const gone = focused && (!focused.checkVisibility() || focused.closest("[inert]"));
    const ended = status === "over" && before === "playing" && focused?.closest("#board");
    const begun = status === "playing" && before !== status && focused?.closest("#status");
    if (status !== before && (before === "draft" || status === "draft")) scrollTo({ top: 0 });
    if (!gone && !ended && !begun) return;
    if (inPlay) focusBoard();
    else find("#status", HTMLElement).focus({ preventScroll: true });
  }),
);

addEventListener("popstate", () => {
  const id = location.pathname.split("/")[2] ?? "";
  if (id === table.state.id) return;
  if (id) table.open(id);
  else setup.show();
});

if (state) table.paint();
else setup.openHome();
