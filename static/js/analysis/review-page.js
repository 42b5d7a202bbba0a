/** The review of a finished game. It shows each position with the move that was played from it. */

import { api } from "../api.js";
import { Board } from "../board.js";
import { el, find, mark, pageData, setText } from "../dom.js";
import { toastError } from "../notify.js";
import { isForThePage } from "../play/controls.js";
import { other } from "../play/facts.js";
import { gamePath } from "../terms.js";
import { chart } from "./chart.js";
import { ROOMY_CELLS } from "./findings.js";
import { messageOf, pause, retryWhileBusy } from "./requests.js";
import { counted, placeOf, shortPlaceOf, signed, standing } from "./words.js";

/** @typedef {import("./types.js").Point} Point */

const WAIT_MS = 400;
const SLIPS = { win: "missed a win", draw: "lost a draw" };

const game = `/games/${pageData("game-id")}`;
const board = new Board(part("board"));
/** @type {Point[]} */
let points = [];
let ply = 0;

/** @param {string} id */
function part(id) {
  return find(`#${id}`, HTMLElement);
}

async function load() {
  const progress = find("#progress", HTMLProgressElement);
  part("failure").hidden = part("retry").hidden = true;
  try {
    while (!points.length) {
      const report = await retryWhileBusy(() => api("POST", `${game}/review`));
      // With no progress, another viewer's request is doing the work.
      if (report.progress === progress.value) await pause(WAIT_MS);
      progress.value = report.progress;
      points = report.points;
    }
    begin();
  } catch (error) {
    setText(part("failure"), messageOf(error));
    part("failure").hidden = part("retry").hidden = false;
  }
}

function begin() {
  const mistakes = points.filter((point) => point.mistake).length;
  setText(part("summary"), mistakes ? counted(mistakes, "mistake") : "No mistakes found");
  part("moves").replaceChildren(...points.slice(1).map(moveItem));
  part("working").hidden = true;
  part("report").hidden = part("stepper").hidden = false;
  const lastMistake = points.map((point) => Boolean(point.mistake)).lastIndexOf(true);
  show(Math.max(lastMistake - 1, 0));
}

/** @param {Point} point @param {number} from The ply that the move was played from. */
function moveItem(point, from) {
  const { played, mistake, scene } = point;
  const button = el(
    "button",
    { type: "button", class: mistake && "mistake" },
    el("span", { class: "muted" }, `${from + 1}.`),
    mark(points[from]?.scene.turn ?? "X"),
    played === null ? "pass" : shortPlaceOf(played, scene.board),
    mistake && el("b", {}, `${SLIPS[mistake.lost]}${mistake.proven ? "" : "?"}`),
    el("span", { class: "sr-only" }, `. ${outlook(point)}`),
  );
  button.onclick = () => show(from);
  return el("li", {}, button);
}

/** @param {Point} point */
function outlook({ value, estimate }) {
  if (value === null) return `No proof: the estimate for X is ${signed(estimate * 100)}.`;
  return value ? `${value > 0 ? "X" : "O"} wins with best play.` : "A draw with best play.";
}

/** @param {Point} here @param {Point | undefined} next @returns {[string, string]} */
function comment({ scene }, next) {
  const { turn } = scene;
  if (!next || !turn) return [turn ? "The game ended here" : standing(scene), "The last position."];
  const { played, mistake } = next;
  const move = `${turn} ${played === null ? "ran out of time" : `played ${placeOf(played, scene.board)}`}.`;
  if (!mistake) return [`Move ${ply + 1}`, `${move} ${outlook(next)}`];
  const better = placeOf(mistake.better, scene.board);
  if (mistake.proven) {
    const kept = mistake.lost === "win" ? "wins" : "holds the draw";
    const title = `Move ${ply + 1} threw away a ${mistake.lost}`;
    const now = next.value ? `Now ${other(turn)} wins` : "Now it is a draw";
    return [title, `${move} ${now} with best play. Better was ${better}, which ${kept}.`];
  }
  const evidence =
    mistake.lost === "win"
      ? `There was a forced win at ${better}, and the search finds none after this move.`
      : `Now ${other(turn)} wins by force. The search prefers ${better}, but has no proof for it.`;
  return [`Move ${ply + 1} may have thrown away a ${mistake.lost}`, `${move} ${evidence}`];
}

/** @param {Point | undefined} next */
function labelsFor(next) {
  /** @type {Record<number, import("../board.js").Label>} */
  const labels = {};
  if (!next) return labels;
  const roomy = next.scene.board.length <= ROOMY_CELLS;
  if (next.played !== null) {
    const short = next.mistake ? "??" : "●";
    labels[next.played] = { text: roomy ? "Played" : short, tone: next.mistake ? "bad" : "hint" };
  }
  if (next.mistake) labels[next.mistake.better] = { text: roomy ? "Better" : "★", tone: "good" };
  return labels;
}

/** @param {number} wanted */
function show(wanted) {
  const [here, next] = [points[wanted], points[wanted + 1]];
  if (!here) return;
  ply = wanted;
  const [verdict, detail] = comment(here, next);
  setText(part("verdict"), verdict);
  setText(part("detail"), detail);
  setText(part("place"), next ? `${ply + 1} of ${points.length - 1}` : "The end");
  const selected = next?.mistake ? [next.mistake.better] : [];
  board.set({ ...here.scene, legal: [], labels: labelsFor(next), selected });
  part("previous").ariaDisabled = String(ply === 0);
  part("next").ariaDisabled = String(!next);
  find("#play-on button", HTMLElement).ariaDisabled = String(!here.scene.turn);
  const anchor = here.scene.no_tree ? "" : "#tree";
  find("#explore", HTMLAnchorElement).href = `/learn/?${here.scene.query}${anchor}`;
  for (const [from, button] of [...part("moves").querySelectorAll("button")].entries())
    button.ariaCurrent = from === ply ? "step" : null;

  const last = points.length - 1;
  const spots = points.map(({ value, estimate, mistake }, index) => ({
    x: index / last,
    y: (estimate + 1) / 2,
    dashed: value === null,
    dot: mistake ? "mistake" : "",
  }));
  part("chart").replaceChildren(chart(spots, Math.min(ply + 1, last) / last));
}

part("retry").onclick = load;
part("previous").onclick = () => show(ply - 1);
part("next").onclick = () => show(ply + 1);
part("chart").onclick = ({ clientX }) => {
  const { left, width } = part("chart").getBoundingClientRect();
  show(Math.max(Math.round(((clientX - left) / width) * (points.length - 1)) - 1, 0));
};
part("play-on").onsubmit = (event) => {
  event.preventDefault();
  if (!points[ply]?.scene.turn) return;
  const fork = { ply, opponent: find("#opponent", HTMLSelectElement).value };
  api("POST", `${game}/fork`, fork).then(({ id }) => location.assign(gamePath(id)), toastError);
};
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && isForThePage(event)) show(ply + step);
});

board.set(pageData("scene"));
load();
