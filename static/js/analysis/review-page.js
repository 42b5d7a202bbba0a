/** The review of a finished game. It shows each position with the move that was played from it. */

import { api } from "../api.js";
import { Board } from "../board.js";
import { el, find, mark, pageData, setText } from "../dom.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { isForThePage } from "../play/controls.js";
import { chart } from "./chart.js";
import { comment, mistakeName, offer, outlook } from "./commentary.js";
import { ROOMY_CELLS } from "./findings.js";
import { goToNewGame, messageOf, pause, retryWhileBusy } from "./requests.js";
import { shortPlaceOf } from "./words.js";

/** @typedef {import("schemas").Point} Point */

const WAIT_MS = 400;

/** @type {string} */
const gameId = pageData("game-id");
const board = new Board(part("board"));
const opponent = find("#opponent", HTMLSelectElement);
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
      const report = await retryWhileBusy(() => api("POST", `/games/${gameId}/review`));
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
  setText(
    part("summary"),
    mistakes
      ? ngettext("%(count)s mistake", "%(count)s mistakes", mistakes)
      : gettext("No mistakes found"),
  );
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
    played === null ? pgettext("a turn with no move", "pass") : shortPlaceOf(played, scene.board),
    mistake && el("b", {}, mistakeName(mistake)),
    el("span", { class: "sr-only" }, `. ${outlook(point)}`),
  );
  button.onclick = () => show(from);
  return el("li", {}, button);
}

/** @param {Point | undefined} next */
function labelsFor(next) {
  /** @type {Record<number, import("../board.js").Label>} */
  const labels = {};
  if (!next) return labels;
  const roomy = next.scene.board.length <= ROOMY_CELLS;
  if (next.played !== null) {
    const short = next.mistake ? "??" : "●";
    labels[next.played] = {
      text: roomy ? pgettext("a move", "Played") : short,
      tone: next.mistake ? "bad" : "hint",
    };
  }
  if (next.mistake)
    labels[next.mistake.better] = {
      text: roomy ? pgettext("a move", "Better") : "★",
      tone: "good",
    };
  return labels;
}

/** @param {number} wanted */
function show(wanted) {
  const [here, next] = [points[wanted], points[wanted + 1]];
  if (!here) return;
  ply = wanted;
  const [verdict, detail] = comment(here, next, ply + 1);
  setText(part("verdict"), verdict);
  setText(part("detail"), detail);
  const place = gettext("%(number)s of %(total)s", { number: ply + 1, total: points.length - 1 });
  setText(part("place"), next ? place : gettext("The end"));
  const selected = next?.mistake ? [next.mistake.better] : [];
  board.set({ ...here.scene, legal: [], labels: labelsFor(next), selected });
  part("previous").ariaDisabled = String(ply === 0);
  part("next").ariaDisabled = String(!next);
  showOffer();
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

function showOffer() {
  const here = points[ply];
  if (!here) return;
  find("#play-on button", HTMLElement).ariaDisabled = String(!here.playable);
  setText(part("offer"), offer(here, opponent.value === "local"));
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
  if (!points[ply]?.playable) return;
  const fork = /** @type {import("schemas").Fork} */ ({ ply, opponent: opponent.value });
  goToNewGame(() => api("POST", `/games/${gameId}/fork`, fork));
};
opponent.onchange = showOffer;
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && isForThePage(event)) show(ply + step);
});

board.set(pageData("scene"));
load();
