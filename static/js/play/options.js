/** The options, opened beside a game. The game stays until one of them is changed. */

import { currentGame, playLink, setCurrentGame, WITH_OPTIONS } from "../current-game.js";
import { find } from "../dom.js";
import { opensElsewhere } from "../leaving.js";
import { onTap } from "../taps.js";
import { isOwnOffline, isTicking } from "./facts.js";
import { offerToCallOff } from "./ticking.js";

export class Options {
  isOpen = false;
  #ways = find("#ways", HTMLElement);
  #table;
  #fillForm;

  /**
   * @param {import("./table.js").Table} table
   * @param {() => void} fillForm With the options of the game on show.
   */
  constructor(table, fillForm) {
    this.#table = table;
    this.#fillForm = fillForm;
    table.onState((state, before) => {
      if (state.id !== before?.id || isTicking(state)) this.#set(false);
      remember(state, before);
    });

    playLink?.addEventListener("click", (event) => {
      if (!isOwnOffline(table.state) || opensElsewhere(event)) return;
      event.preventDefault();
      this.#open();
    });
    const resume = find("#resume", HTMLElement);
    onTap(resume, () => table.open(currentGame()?.id ?? ""));
    table.onPaint(() => {
      resume.hidden = !currentGame();
    });
  }

  /** The Play link of another page asks for them. */
  openIfAsked() {
    if (location.hash !== WITH_OPTIONS) return;
    history.replaceState(null, "", location.pathname);
    if (isOwnOffline(this.#table.state) && !isTicking(this.#table.state)) this.#open();
  }

  async toggle() {
    if (!this.isOpen) return this.#open();
    this.#set(false);
    this.#table.paint();
  }

  async #open() {
    if (isTicking(this.#table.state) && !(await offerToCallOff(this.#table))) return;
    this.#fillForm();
    this.#set(true);
    this.#table.paint();
    find("[aria-pressed=true]", HTMLElement, this.#ways).focus();
  }

  /** @param {boolean} open */
  #set(open) {
    if (open === this.isOpen) return;
    this.isOpen = open;
    find("main", HTMLElement).toggleAttribute("data-options", open);
    // In a game the players stand where the ways to play do on the home page.
    const focused = document.activeElement;
    find(open ? "#setup" : "#players", HTMLElement).before(this.#ways);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}

/**
 * @param {import("./types.js").State} state
 * @param {import("./types.js").State} [before]
 */
function remember(state, before) {
  const current = currentGame();
  if (!isOwnOffline(state)) {
    const movedOn =
      current?.id === before?.id || (state.seats.length && state.status === "playing");
    if (current && movedOn) setCurrentGame({ id: current.id, left: true });
  } else if (state.status === "playing" || state.id === current?.id) {
    const worthKeeping = state.status === "playing" || Object.values(state.tally).some(Boolean);
    setCurrentGame(worthKeeping ? { id: state.id, left: false } : null);
  }
}
