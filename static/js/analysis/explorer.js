/** The game tree's controls: open a node, or step, play and pause through the search. */

import { find, icon, setText } from "../dom.js";
import { formatNumber, gettext, ngettext, pgettext } from "../i18n.js";
import { announce, toast } from "../notify.js";
import { Queue } from "../queue.js";
import { fetchBranch, messageOf, pause } from "./requests.js";
import { levelsOf, storyOf } from "./tree-view.js";
import { Walk } from "./walk.js";

const SLOW_MS = 900;
const FAST_MS = 120;

export class Explorer {
  #frame = find("#explorer", HTMLElement);
  #levels = find("#levels", HTMLElement);
  #play = find("#play", HTMLElement);
  /** @type {import("schemas").Scene | null} */
  #scene = null;
  /** @type {Walk | null} */
  #walk = null;
  /** @type {symbol | null} Names the run that is playing, so that an older one stops. */
  #playing = null;
  #queue = new Queue();

  constructor() {
    this.#play.onclick = () => (this.#playing ? this.#pause() : this.#run());
    find("#step", HTMLElement).onclick = () => {
      this.#fillScreen();
      this.#pauseAndChange((walk) => walk.step());
    };
    find("#skip", HTMLElement).onclick = () => this.#pauseAndChange((walk) => walk.finishNode());
  }

  /** @param {import("schemas").Scene} scene @param {boolean} prunes */
  show(scene, prunes) {
    this.#pause();
    this.#scene = scene;
    this.#queue.add(async () => {
      if (this.#scene !== scene) return;
      this.#walk = null;
      if (scene.no_tree) return this.#draw(scene.no_tree);
      const query = `${scene.query}&prune=${prunes}`;
      try {
        this.#walk = new Walk(await fetchBranch(query), query, scene.cues.block);
        this.#draw();
      } catch (error) {
        this.#draw(messageOf(error));
      }
    });
  }

  async #run() {
    const run = Symbol();
    this.#playing = run;
    this.#fillScreen();
    this.#play.replaceChildren(icon("pause"), gettext("Pause"));
    while (this.#playing === run) {
      await this.#change((walk) => walk.step());
      if (!this.#walk?.searching) return this.#pause();
      await pause(find("#fast", HTMLInputElement).checked ? FAST_MS : SLOW_MS);
    }
  }

  /** Gives the tree the whole screen, with its controls held at the top. */
  #fillScreen() {
    this.#frame.classList.add("tall");
    if (this.#frame.getBoundingClientRect().top > 0) this.#frame.scrollIntoView();
  }

  #pause() {
    this.#playing = null;
    this.#play.replaceChildren(icon("play"), pgettext("an animation", "Play"));
  }

  /** @param {(walk: Walk) => unknown} change */
  async #pauseAndChange(change) {
    this.#pause();
    await this.#change(change);
    if (this.#walk) announce(storyOf(this.#walk));
  }

  /** @param {(walk: Walk) => unknown} change One at a time, since each may wait for a branch. */
  #change(change) {
    const scene = this.#scene;
    return this.#queue.add(async () => {
      const walk = this.#walk;
      if (!walk || scene !== this.#scene) return;
      try {
        await change(walk);
        this.#draw();
      } catch (error) {
        this.#pause();
        toast(messageOf(error));
      }
    });
  }

  /** @param {string} [whyNoTree] */
  #draw(whyNoTree = "") {
    const [walk, notice] = [this.#walk, find("#no-tree", HTMLElement)];
    setText(notice, whyNoTree);
    notice.hidden = Boolean(walk);
    this.#frame.hidden = !walk;
    if (!walk) return;

    const hadFocus = this.#levels.contains(document.activeElement);
    const levels = levelsOf(walk, (node, depth) =>
      this.#pauseAndChange(() => walk.open(node, depth)),
    );
    this.#levels.replaceChildren(...levels);
    const current = find(".in-hand", HTMLElement, this.#levels);
    if (hadFocus) current.focus({ preventScroll: true });
    // Follow the search down the page, unless the reader has scrolled back to the board.
    const isWatched = this.#frame.getBoundingClientRect().top < innerHeight / 3;
    if (walk.searching && isWatched) current.scrollIntoView({ block: "nearest" });
    setText(find("#count", HTMLElement), nodeCount(walk));
    setText(find("#story", HTMLElement), storyOf(walk));
  }
}

/** @param {Walk} walk */
function nodeCount({ root, searching, visited }) {
  if (!searching) return ngettext("%(count)s node", "%(count)s nodes", root.size);
  const values = { visited: formatNumber(visited) };
  return ngettext(
    "%(visited)s of %(count)s node",
    "%(visited)s of %(count)s nodes",
    root.size,
    values,
  );
}
