/**
 * The clocks and the countdown for one move. The server keeps the time; the page shows what it
 * last said, less the time since then, so missed ticks and a wrong time of day do no harm.
 * They stand still while the site is down, as the server's do.
 */

import { find, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce } from "../notify.js";
import { SIDES } from "./facts.js";
import { seatOf } from "./players.js";
import { play } from "./sound.js";

const TICK_MS = 100;
const LOW_SECONDS = 10;
const LAST_SECONDS_OF_A_TURN = 2;

/** @param {number} seconds @param {boolean} inPlay Tenths matter only then. */
function format(seconds, inPlay) {
  if (inPlay && seconds < LOW_SECONDS) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {import("./table.js").Table} table */
export function showClocks(table) {
  const ring = find("#countdown", HTMLElement);
  let turnLength = 0;
  let wasLow = false;

  /** @param {number} elapsed @returns {boolean} Whether the viewer is short of time. */
  function paintClocks(elapsed) {
    const { clock, seats, status } = table.state;
    let low = false;
    for (const side of SIDES) {
      const face = find(".clock", HTMLElement, seatOf(side));
      face.hidden = !clock;
      if (!clock) continue;
      const left = Math.max(0, clock[side] - (clock.running === side ? elapsed : 0));
      const short = left < Math.min(LOW_SECONDS, clock.initial / 2);
      setText(face, format(left, status === "playing"));
      face.classList.toggle("low", short);
      low ||= short && seats.includes(side) && clock.running !== null;
    }
    return low;
  }

  /** @param {number} elapsed @returns {boolean} Whether the viewer is short of time. */
  function paintCountdown(elapsed) {
    const { countdown, legal } = table.state;
    ring.hidden = countdown === null;
    if (countdown === null) return false;
    const left = Math.max(0, countdown - elapsed);
    setText(ring, String(Math.ceil(left)));
    ring.style.setProperty("--left", String(left / (turnLength || 1)));
    return left < LAST_SECONDS_OF_A_TURN && legal.length > 0;
  }

  function tick() {
    const sinceState = ((table.downSince ?? performance.now()) - table.receivedAt) / 1000;
    const elapsed = Math.max(0, sinceState - table.state.paused);
    const low = [paintClocks(elapsed), paintCountdown(elapsed)].includes(true);
    if (low && !wasLow) {
      play("low");
      announce(gettext("Time is running out."));
    }
    wasLow = low;
  }

  table.onState((state, before) => {
    const sameTurn = state.id === before?.id && state.version === before.version;
    turnLength = Math.max(sameTurn ? turnLength : 0, state.countdown ?? 0);
  });
  table.onPaint(tick);
  setInterval(tick, TICK_MS);
  // A device that slept has stopped counting, so ask again on waking.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || table.send({ type: "sync" }),
  );
}
