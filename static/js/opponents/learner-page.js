/** The Learner's page: its values on the board, its curve, training and reset. */

import { chart } from "../analysis/chart.js";
import { goToNewGame, pause } from "../analysis/requests.js";
import { signed, standing, toneOf } from "../analysis/words.js";
import { api } from "../api.js";
import { Board } from "../board.js";
import { el, find, pageData, setText } from "../dom.js";
import { formatNumber, gettext, listOf, ngettext, pgettext } from "../i18n.js";
import { announce, ask, toastError } from "../notify.js";
import { Queue } from "../queue.js";

/** @typedef {import("schemas").Knowledge} Knowledge */

const ROUND_MS = 100; // slow enough to watch the values settle
const CHART_TOPS = [0.1, 0.2, 0.5, 1]; // so that the first few games show

/** @param {string} moves */
const look = (moves) => api("GET", `/learner?moves=${moves}`);
/** @param {string} moves */
const practise = (moves) => api("POST", `/learner/train?moves=${moves}`);

const board = new Board(find("#board", HTMLElement), (cell) =>
  load(look, () => (known.scene.legal.includes(cell) ? [...moves, cell] : moves)),
);
const train = find("#train", HTMLElement);
const reset = find("#reset", HTMLElement);
const back = find("#back", HTMLElement);

/** @type {Knowledge} */
let known = pageData("knowledge");
/** @type {number[]} */
let moves = [];
let training = false;
const queue = new Queue();

/**
 * One request at a time, so that the values always belong to the board on show.
 * @param {(moves: string) => Promise<Knowledge>} request
 * @param {() => number[]} movesOf
 */
function load(request, movesOf = () => moves) {
  return queue.add(async () => {
    const wanted = movesOf();
    try {
      known = await request(String(wanted));
      moves = wanted;
    } catch (error) {
      training = false;
      toastError(error);
    }
    training &&= known.trained < 1;
    paint();
  });
}

function paint() {
  const { scene, beliefs, curve, trained } = known;
  const labels = Object.entries(beliefs).map(([cell, belief]) => [cell, labelOf(belief)]);
  board.set({ ...scene, labels: Object.fromEntries(labels) });
  const [games] = curve.at(-1) ?? [0];
  const top = CHART_TOPS.find((share) => share >= trained) ?? 1;
  const scale = [top, top / 2, 0].map((share) => el("span", {}, percent(share)));
  find("#scale", HTMLElement).replaceChildren(...scale);
  const spots = curve.map(([played, y, bySelfPlay]) => ({
    x: played / (games || 1),
    y: y / top,
    dot: played && !bySelfPlay ? "game" : "",
  }));
  find("#chart", HTMLElement).replaceChildren(chart(spots));
  find("#progress", HTMLProgressElement).value = trained;

  const texts = {
    "to-move": standing(scene),
    "curve-text": curveText(),
    wins: known.wins,
    draws: known.draws,
    losses: known.losses,
    practice: known.practice_games,
    trained: progressText(),
    train: training ? gettext("Stop") : pgettext("verb", "Train"),
  };
  for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`, HTMLElement), `${text}`);
  back.ariaDisabled = String(!moves.length);
  train.ariaDisabled = String(trained === 1);
  reset.ariaDisabled = String(!games);
}

/** @param {number} share Rounded down, so that 100% means all. */
function percent(share) {
  return formatNumber(Math.floor(share * 100) / 100, { style: "percent" });
}

function curveText() {
  const [games] = known.curve.at(-1) ?? [0];
  return ngettext(
    "The share of all moves that it has tried and values exactly right: %(share)s after %(count)s game. Dots are games against you.",
    "The share of all moves that it has tried and values exactly right: %(share)s after %(count)s games. Dots are games against you.",
    games,
    { share: percent(known.trained) },
  );
}

function progressText() {
  const { trained, beatable, positions, positions_met } = known;
  if (trained === 1) return gettext("Fully trained. It never loses now, whatever you play.");
  const progress = ngettext(
    "%(share)s trained. It has met %(met)s of the %(count)s position, counting turned and mirrored ones once.",
    "%(share)s trained. It has met %(met)s of the %(count)s positions, counting turned and mirrored ones once.",
    positions,
    { share: percent(trained), met: formatNumber(positions_met) },
  );
  const safety = beatable
    ? gettext("It can still be beaten.")
    : gettext("As it plays now, it cannot be beaten.");
  return `${progress} ${safety}`;
}

/** @param {import("schemas").Belief} belief @returns {import("../board.js").Label} */
function labelOf({ value, tries, seen_at_once, favourite }) {
  const isKnown = tries || seen_at_once;
  const values = { value: signed(value, 2) };
  let spoken = gettext("never tried");
  if (seen_at_once) spoken = gettext("value %(value)s, seen one move ahead", values);
  else if (tries) {
    spoken = ngettext(
      "value %(value)s, tried %(count)s time",
      "value %(value)s, tried %(count)s times",
      tries,
      values,
    );
  }
  return {
    text: `${favourite ? "★ " : ""}${isKnown ? signed(value, 2) : "?"}`,
    spoken: favourite ? listOf([spoken, gettext("a favourite")]) : spoken,
    tone: toneOf(value),
  };
}

train.onclick = async () => {
  training = !training && known.trained < 1;
  paint();
  while (training) await Promise.all([load(practise), pause(ROUND_MS)]);
  announce(progressText());
};
reset.onclick = async () => {
  if (reset.ariaDisabled === "true") return;
  training = false;
  if (
    !(await ask(
      gettext("Reset your Learner?"),
      gettext("It forgets all that it has learnt."),
      gettext("Reset"),
    ))
  )
    return;
  await queue.finished();
  await api("DELETE", "/learner").catch(toastError);
  await load(look);
};
back.onclick = () => load(look, () => moves.slice(0, -1));
find("#challenge", HTMLElement).onclick = () =>
  goToNewGame(() => api("POST", "/games", { opponent: "learner" }));
// It may have played since: before Back was pressed, or in another tab.
addEventListener("pageshow", ({ persisted }) => persisted && load(look));
document.addEventListener("visibilitychange", () => document.hidden || load(look));

paint();
