/** Sounds, synthesised as they are needed. */

import { find, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { getPreferences, setPreference } from "../preferences.js";
import { movedOn, mySide } from "./facts.js";

/** Each sound is its notes in hertz, and the seconds from one to the next. */
const SOUNDS = {
  X: { notes: [520], step: 0.05 },
  O: { notes: [390], step: 0.05 },
  start: { notes: [440, 660], step: 0.09 },
  win: { notes: [523, 659, 784, 1047], step: 0.1 },
  loss: { notes: [392, 330, 262], step: 0.16 },
  draw: { notes: [440, 440], step: 0.15 },
  low: { notes: [988, 988, 988], step: 0.08 },
};
const VOLUME = 0.18;

/** @type {AudioContext | undefined} Browsers allow one only after a tap or a key. */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!audio || getPreferences().muted) return;
  const { notes, step } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 2.5;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** @param {import("./types.js").State} state */
function ending(state) {
  if (!state.winner) return "draw";
  return [null, state.winner].includes(mySide(state)) ? "win" : "loss";
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("./controls.js").Controls} controls
 */
export function playSounds(table, controls) {
  const startAudio = () => {
    if (getPreferences().muted) return;
    audio ??= new AudioContext();
    audio.resume();
  };
  // Later than the tap itself, since starting the audio can take longer than a frame.
  for (const type of ["click", "keyup"]) addEventListener(type, () => setTimeout(startAudio));

  /** @type {unknown} Our own move sounds at the tap, and not again at the reply. */
  let sounded = null;
  table.onState((state, before) => {
    const began =
      isLiveOnline(state) && before && (before.id !== state.id || !isLiveOnline(before));
    if (began) return play("start");
    if (!movedOn(state, before)) return;
    if (state.status === "over") play(ending(state));
    else if (!sounded && before.turn) play(before.turn);
  });
  table.onPaint(() => {
    if (table.pending && table.pending !== sounded) play(table.state.turn ?? "X");
    sounded = table.pending;
  });

  const button = find("#mute", HTMLElement);
  const paintButton = () => {
    button.ariaPressed = String(getPreferences().muted);
    button.replaceChildren(icon(getPreferences().muted ? "muted" : "sound"));
  };
  button.addEventListener("click", () => {
    setPreference("muted", !getPreferences().muted);
    paintButton();
  });
  controls.addShortcut("m", gettext("Mute or unmute"), () => button.click());
  paintButton();
}

/** @param {import("./types.js").State} state */
function isLiveOnline({ opponent, status }) {
  return opponent === "friend" && status === "playing";
}
