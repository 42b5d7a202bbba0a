/** The Learner's page: its values on the board, its curve, training and reset. */

import { chart } from "../analysis/chart.js";
import { pause } from "../analysis/requests.js";
import { counted, signed, standing, toneOf } from "../analysis/words.js";
import { api } from "../api.js";
import { Board } from "../board.js";
import { find, pageData, setText } from "../dom.js";
import { announce, ask, toastError } from "../notify.js";
import { Queue } from "../queue.js";
import { gamePath } from "../terms.js";

/** @typedef {import("../analysis/types.js").Knowledge} Knowledge */

const ROUND_MS = 100; // slow enough to watch the values settle

const board = new Board(find("#board", HTMLElement), (cell) =>
  load("GET", "/learner", () => (known.scene.legal.includes(cell) ? [...moves, cell] : moves)),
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
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {() => number[]} movesOf
 */
function load(method, path, movesOf = () => moves) {
  return queue.add(async () => {
    const wanted = movesOf();
    try {
      known = await api(method, `${path}?moves=${wanted}`);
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
  const [games, safety] = curve.at(-1) ?? [0, 0];
  const spots = curve.map(([played, y, bySelfPlay]) => ({
    x: played / (games || 1),
    y,
    dot: played && !bySelfPlay ? "game" : "",
  }));
  find("#chart", HTMLElement).replaceChildren(chart(spots));
  find("#progress", HTMLProgressElement).value = trained;

  const since = games ? `${percent(curve[0]?.[1] ?? 0)} at first, ` : "";
  const texts = {
    "to-move": standing(scene),
    "curve-text": `Its chance of not losing to someone who knows all its weak spots: ${since}${percent(safety)} after ${counted(games, "game")}. Dots are games against you.`,
    wins: known.wins,
    draws: known.draws,
    losses: known.losses,
    practice: known.practice_games,
    trained: progressText(),
    train: training ? "Stop" : "Train",
  };
  for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`, HTMLElement), `${text}`);
  back.ariaDisabled = String(!moves.length);
  train.ariaDisabled = String(trained === 1);
  reset.ariaDisabled = String(!games);
}

/** @param {number} share Rounded down, so that 100% means all. */
function percent(share) {
  return `${Math.floor(share * 100)}%`;
}

function progressText() {
  const { trained, positions, positions_met } = known;
  if (trained === 1) return "Fully trained. It never loses now, whatever you play.";
  return `${percent(trained)} trained. It has met ${positions_met} of the ${positions} positions, counting turned and mirrored ones once.`;
}

/** @param {import("../analysis/types.js").Belief} belief @returns {import("../board.js").Label} */
function labelOf({ value, tries, seen_at_once, favourite }) {
  const isKnown = tries || seen_at_once;
  const source = seen_at_once ? "seen one move ahead" : `tried ${counted(tries, "time")}`;
  const spoken = isKnown ? `value ${signed(value, 2)}, ${source}` : "never tried";
  return {
    text: `${favourite ? "★ " : ""}${isKnown ? signed(value, 2) : "?"}`,
    spoken: favourite ? `${spoken}, a favourite` : spoken,
    tone: toneOf(value),
  };
}

train.onclick = async () => {
  training = !training && known.trained < 1;
  paint();
  while (training) await Promise.all([load("POST", "/learner/train"), pause(ROUND_MS)]);
  announce(progressText());
};
reset.onclick = async () => {
  if (reset.ariaDisabled === "true") return;
  training = false;
  if (!(await ask("Reset your Learner?", "It forgets all that it has learnt.", "Reset"))) return;
  await queue.finished();
  await api("DELETE", "/learner").catch(toastError);
  await load("GET", "/learner");
};
back.onclick = () => load("GET", "/learner", () => moves.slice(0, -1));
find("#challenge", HTMLElement).onclick = () =>
  api("POST", "/games", { opponent: "learner" }).then(
    ({ id }) => location.assign(gamePath(id)),
    toastError,
  );

paint();
