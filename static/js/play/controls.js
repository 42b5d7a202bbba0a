/** Buttons that come and go with the state of the game, and their keyboard shortcuts. */

import { el, find, icon, setText } from "../dom.js";
import { offerToMe } from "./facts.js";
import { Guard } from "./guard.js";

/** @typedef {import("./types.js").State} State */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {string | ((state: State) => string)} label
 * @property {string} [icon]
 * @property {string} [key]
 * @property {string} [keyLabel] For the list of shortcuts, if the label will not do.
 * @property {"controls" | "next-steps" | "links"} [place] The id of its container.
 * @property {boolean} [primary]
 * @property {(state: State) => unknown} when Whether it is shown.
 * @property {(state: State) => unknown} [enabled]
 * @property {() => boolean} [pressed]
 * @property {() => boolean | null} [expanded]
 * @property {boolean} [repeats] Whether two quick presses mean it twice, as with Undo.
 * @property {boolean} [answers] Whether it is about the offer on show.
 * @property {() => unknown} run It is not run again until what it returns has settled.
 */

export class Controls {
  /** @type {{key: string, run: () => unknown, available: () => boolean, repeats: boolean}[]} */
  #shortcuts = [];
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    document.addEventListener("keydown", (event) => {
      if (!isForThePage(event)) return;
      const pressed = event.key.toLowerCase();
      const shortcut = this.#shortcuts.find(({ key, available }) => key === pressed && available());
      if (!shortcut) return;
      event.preventDefault();
      if (!event.repeat || shortcut.repeats) shortcut.run();
    });
  }

  /** @param {Control} control */
  add({ name, label, key, place = "controls", when, enabled, pressed, run, ...look }) {
    const text = el("span");
    const attributes = {
      type: "button",
      class: look.primary ? "button primary" : "button",
      "data-control": name,
      "aria-keyshortcuts": key,
    };
    const button = el("button", attributes, look.icon && icon(look.icon), text);
    const guard = new Guard(button, Boolean(look.repeats));
    const available = () => !button.hidden && button.ariaDisabled !== "true";
    const paint = () => {
      const { state } = this.#table;
      button.hidden = !when(state);
      // Not `disabled`, which would throw the keyboard's focus away.
      button.ariaDisabled = String(guard.isBusy || (enabled ? !enabled(state) : false));
      if (pressed) button.ariaPressed = String(pressed());
      button.ariaExpanded = look.expanded?.()?.toString() ?? null;
      setText(text, typeof label === "string" ? label : label(state));
      guard.isAbout(state.id && `${state.id} ${look.answers ? offerToMe(state) : ""}`);
    };
    const press = () => available() && guard.run(run, paint);
    paint();
    this.#table.onPaint(() => {
      paint();
      queueMicrotask(() => guard.noticeMoves()); // once the rest of the page is painted too
    });
    button.addEventListener("click", press);
    find(`#${place}`, HTMLElement).append(button);
    if (key)
      this.addShortcut(key, look.keyLabel ?? text.textContent, press, available, look.repeats);
  }

  /**
   * @param {string} key
   * @param {string} description
   * @param {() => unknown} run
   * @param {() => boolean} available
   * @param {boolean} repeats Whether holding the key down runs it again and again.
   */
  addShortcut(key, description, run, available = () => true, repeats = false) {
    if (!this.#shortcuts.some((shortcut) => shortcut.key === key)) {
      const term = el("dt", {}, el("kbd", {}, key.toUpperCase()));
      find("#key-list", HTMLElement).append(el("div", {}, term, el("dd", {}, description)));
    }
    this.#shortcuts.push({ key, run, available, repeats });
  }
}

/** @param {KeyboardEvent} event @returns Whether the key is not meant for a field or the browser. */
export function isForThePage(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest("input, select, dialog"));
}
