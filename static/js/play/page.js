/** The home and game pages: one table, and the parts that show it and act on it. */

import { offerHelp } from "../analysis/game-panel.js";
import { find, pageData } from "../dom.js";
import { gettext } from "../i18n.js";
import { showDialog } from "../notify.js";
import { idInAddress } from "./address.js";
import { addButtons } from "./buttons.js";
import { showClocks } from "./clock.js";
import { Controls } from "./controls.js";
import { stressEvents } from "./events.js";
import { keepFocus } from "./focus.js";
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
import { guardSwitches } from "./switching.js";
import { Table } from "./table.js";
import { guardTickingGames } from "./ticking.js";

/** @type {{state: import("schemas").State | null, rules: import("./types.js").Rules, origin: string}} */
const { state, rules, origin } = pageData("table-data");
const main = find("main", HTMLElement);
const table = new Table(remember(rules), state);
const controls = new Controls(table);
const focusBoard = () => surface.focus();

keepFocus(table, focusBoard);
table.onPaint(() => {
  main.dataset.phase = table.state.status;
});
guardSwitches(table);
guardTickingGames(table);

const surface = new Surface(table, controls);
const setup = new Setup(table, focusBoard);
addButtons(table, controls, setup, origin);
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

const showKeys = () => showDialog(find("#keys", HTMLDialogElement));
find("#show-keys", HTMLElement).addEventListener("click", showKeys);
controls.addShortcut("?", gettext("Show this list"), showKeys);

addEventListener("popstate", () => (idInAddress() ? table.followAddress() : setup.followAddress()));

if (state) setup.openGame();
else setup.openHome();
