/** Stepping back through a game, with buttons and arrow keys. */

import { api } from "../api.js";
import { cellName } from "../board.js";
import { find, setText } from "../dom.js";
import { asSentence, gettext, pgettext } from "../i18n.js";
import { announce, toastError } from "../notify.js";
import { goTo } from "../taps.js";
import { isForThePage } from "./controls.js";
import { eventsAloud } from "./events.js";

/** @type {Record<string, number>} */
const STEPS = {
  first: Number.NEGATIVE_INFINITY,
  previous: -1,
  next: 1,
  last: Number.POSITIVE_INFINITY,
};
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/**
 * @param {import("./table.js").Table} table
 * @param {import("./controls.js").Controls} controls
 * @param {() => void} focusBoard
 */
export function offerReplay(table, controls, focusBoard) {
  const bar = find("#replay", HTMLElement);
  /** @type {Promise<import("schemas").Replay> | null} Fetched at the first step. */
  let replay = null;
  let [back, length] = [0, 0];

  const isOffered = () => table.state.can.includes("replay");

  /** @param {string} name */
  async function step(name) {
    if (!isOffered()) return;
    replay ??= api("GET", `/games/${table.state.id}/replay`);
    const asked = replay;
    const reply = await asked.catch(toastError);
    if (!reply) replay = null;
    if (!reply || asked !== replay) return;
    length = reply.frames.length - 1;
    back = Math.min(length, Math.max(0, back - STEPS[name]));
    const frame = reply.frames[length - back];
    table.frame = back ? frame : null;
    table.paint();
    const { board, last } = frame;
    const shown = last !== null && board[last] !== ".";
    const mark = shown
      ? gettext("%(side)s at %(cell)s.", {
          side: board[last],
          cell: cellName(last, table.state.size),
        })
      : "";
    announce(`${asSentence(place())} ${mark} ${eventsAloud(frame.cues.events, board)}`.trim());
  }

  function place() {
    if (!replay) return pgettext("noun", "Replay");
    return back === length
      ? pgettext("the position before the first move", "Start")
      : gettext("Move %(number)s of %(total)s", { number: length - back, total: length });
  }

  table.onState((state, before) => {
    if (state.id === before?.id && state.version === before.version) return;
    [replay, back, length, table.frame] = [null, 0, 0, null];
  });
  table.onPaint(() => {
    bar.hidden = !isOffered();
    setText(find("#replay-place", HTMLElement), place());
    for (const button of bar.querySelectorAll("button")) {
      const atStart = replay ? back === length : !/[XO]/.test(table.state.board);
      button.ariaDisabled = String(STEPS[button.value] > 0 ? back === 0 : atStart);
    }
  });

  for (const button of bar.querySelectorAll("button")) button.onclick = () => step(button.value);
  controls.add({
    name: "explore",
    label: gettext("Explore this position"),
    icon: "tree",
    place: "links",
    when: (state) => state.can.includes("review"),
    run: () => goTo(`/learn/?game=${table.state.id}${back ? `&ply=${length - back}` : ""}`),
  });
  controls.addShortcut("[", gettext("Previous move"), () => step("previous"), undefined, true);
  controls.addShortcut("]", gettext("Next move"), () => step("next"), undefined, true);
  // Inside the board the arrows move between cells, and never get here.
  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || !isForThePage(event)) return;
    const { status, seats } = table.state;
    const replaying = status === "over" || table.frame || bar.contains(document.activeElement);
    if (replaying || (table.state.id && !seats.length)) step(KEYS[event.key]);
    else if (event.key.startsWith("Arrow")) focusBoard();
    else return;
    event.preventDefault();
  });
}
