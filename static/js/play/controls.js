/** Buttons that come and go with the state of the game, and their keyboard shortcuts. */

import { el, find, icon, setText } from "../dom.js";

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
 * @property {() => unknown} run
 */

export class Controls {
  /** @type {{key: string, run: () => unknown, available: () => boolean}[]} */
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
      shortcut.run();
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
    const available = () => !button.hidden && button.ariaDisabled !== "true";
    const paint = () => {
      const { state } = this.#table;
      button.hidden = !when(state);
      // Not `disabled`, which would throw the keyboard's focus away.
      if (enabled) button.ariaDisabled = String(!enabled(state));
      if (pressed) button.ariaPressed = String(pressed());
      setText(text, typeof label === "string" ? label : label(state));
    };
    paint();
    this.#table.onPaint(paint);
    button.addEventListener("click", () => available() && run());
    find(`#${place}`, HTMLElement).append(button);
    if (key) this.addShortcut(key, look.keyLabel ?? text.textContent, run, available);
  }

  /**
   * @param {string} key
   * @param {string} description
   * @param {() => unknown} run
   * @param {() => boolean} available
   */
  addShortcut(key, description, run, available = () => true) {
    if (!this.#shortcuts.some((shortcut) => shortcut.key === key)) {
      const term = el("dt", {}, el("kbd", {}, key.toUpperCase()));
      find("#key-list", HTMLElement).append(el("div", {}, term, el("dd", {}, description)));
    }
    this.#shortcuts.push({ key, run, available });
  }
}

/** @param {KeyboardEvent} event @returns Whether the key is not meant for a field or the browser. */
export function isForThePage(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !(event.target instanceof Element && event.target.closest("input, select, dialog"));
}
