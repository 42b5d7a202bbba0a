/** The page on which any position is played out or set up. Its address holds what it shows. */

import { api } from "../api.js";
import { Board } from "../board.js";
import { find, pageData, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { toastError } from "../notify.js";
import { Queue } from "../queue.js";
import { Explorer } from "./explorer.js";
import { FindingsPanel } from "./findings.js";
import { standing } from "./words.js";

/** @typedef {import("schemas").Scene} Scene */

const form = find("#setup", HTMLFormElement);
const shape = find("#shape", HTMLSelectElement);
const back = find("#back", HTMLElement);
const prune = find("#prune", HTMLInputElement);
const board = new Board(find("#board", HTMLElement), choose);
const explorer = new Explorer();
const panel = new FindingsPanel(find("#findings", HTMLElement), (found) => {
  labels = found;
  paint();
});

/** @type {Scene} */
let scene = pageData("scene");
/** @type {Record<number, import("../board.js").Label>} */
let labels = {};
const queue = new Queue();

/** @param {string} name */
function radios(name) {
  return /** @type {RadioNodeList} */ (form.elements.namedItem(name));
}

function paint() {
  const editing = radios("tool").value !== "";
  const everyCell = [...scene.board].map((_, cell) => cell);
  board.set({ ...scene, labels, ...(editing && { legal: everyCell, turn: null }) });
}

/** @param {Scene} next */
function show(next) {
  scene = next;
  setText(find("#to-move", HTMLElement), standing(scene));
  radios("turn").value = new URLSearchParams(scene.query).get("turn") ?? "X";
  shape.selectedIndex = [...shape.options].findIndex(({ dataset }) => dataset.key === scene.key);
  find("#sends", HTMLElement).hidden = !scene.cues.block;
  if (!scene.cues.block && radios("tool").value === "active") radios("tool").value = "";
  back.ariaDisabled = String(!history.state.steps);
  if (scene.turn) panel.watch(scene.query, scene.board, scene.turn);
  else panel.clear(gettext("The game is over, so there is nothing to search."));
  prune.checked = new URLSearchParams(location.search).get("prune") !== "false";
  explorer.show(scene, prune.checked);
}

/** @param {Scene} shown */
function addressOf(shown) {
  return `?${shown.query}${prune.checked ? "" : "&prune=false"}`;
}

/** @param {() => string | false} queryOf Called in turn, so that quick changes build on each other. */
function go(queryOf) {
  queue.add(async () => {
    const query = queryOf();
    if (!query) return;
    const next = await api("GET", `/position?${query}`).catch(toastError);
    if (!next) return;
    history.pushState({ scene: next, steps: history.state.steps + 1 }, "", addressOf(next));
    show(next);
  });
}

/** @param {string} name @param {string | null} value Null leaves it out. */
function withChanged(name, value) {
  const query = new URLSearchParams(scene.query);
  if (value === null) query.delete(name);
  else query.set(name, value);
  return String(query);
}

/** @param {number} cell */
function choose(cell) {
  const tool = radios("tool").value;
  go(() => {
    if (!tool) return scene.legal.includes(cell) && withChanged("moves", String(cell));
    if (tool === "active") {
      const { active = [], block = 0 } = scene.cues;
      const isSentHere = active.length === block ** 2 && active.includes(cell);
      return withChanged("active", isSentHere ? null : String(cell));
    }
    const content = scene.board[cell] === tool ? "." : tool;
    return withChanged("board", scene.board.slice(0, cell) + content + scene.board.slice(cell + 1));
  });
}

form.addEventListener("change", ({ target }) => {
  const [emptyBoard, turn] = [shape.value, radios("turn").value];
  if (target === shape) go(() => emptyBoard);
  else if (target instanceof HTMLInputElement && target.name === "turn")
    go(() => withChanged("turn", turn));
  else paint();
});
prune.onchange = () => {
  history.replaceState(history.state, "", addressOf(scene) + location.hash);
  explorer.show(scene, prune.checked);
};
find("#clear", HTMLElement).onclick = () => go(() => shape.value);
back.onclick = () => history.state.steps && history.back();
addEventListener("popstate", ({ state }) => {
  // Following a link within the page makes an entry with no state.
  if (state) show(state.scene);
  else history.replaceState({ scene, steps: 0 }, "");
});

history.replaceState({ scene, steps: history.state?.steps ?? 0 }, "");
show(scene);
