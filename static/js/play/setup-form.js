/** The controls that choose a game, and the cards of the modes. */

import { boardOf } from "../choices.js";
import { el, find, setText } from "../dom.js";
import { drawPicture } from "../pictures.js";
import { onTap } from "../taps.js";
import { scrollToTop } from "./focus.js";

/** @typedef {import("../choices.js").Choices} Choices */
/** @typedef {import("./types.js").Rules} Rules */
/** @typedef {(choices: Choices) => Partial<Choices>} Change Made once those before it have been. */

const form = find("#setup", HTMLFormElement);
const cards = [...find("#modes", HTMLElement).querySelectorAll("button")];
export const hasAccount = "account" in form.dataset;
export const challengeField = find("[name=challenge]", HTMLInputElement, form);

/** @param {string} name */
const select = (name) => find(`select[name=${name}]`, HTMLSelectElement, form);

/** @param {string} level @returns The server's name for that computer opponent. */
export function levelName(level) {
  return find(`[name=level][value=${level}]`, HTMLElement, form).dataset.name ?? "";
}

/**
 * Options carry their values as JSON, because the server is strict about 5 and "5".
 * @param {HTMLSelectElement} field
 * @param {Rules["sizes"]} menu
 * @param {string | number} chosen
 */
function fill(field, menu, chosen) {
  field.replaceChildren(
    ...menu.map(([value, label]) => el("option", { value: JSON.stringify(value) }, label)),
  );
  field.value = JSON.stringify(chosen);
}

/** @param {Rules} rules */
function paintOptions({ options, setup }) {
  const box = find("#variant-options", HTMLElement);
  if (box.dataset.variant !== setup.variant) {
    box.dataset.variant = setup.variant;
    const picks = options.map(({ name, label }) =>
      el("label", { class: "pick" }, label, el("select", { name, "data-option": true })),
    );
    box.replaceChildren(...picks);
  }
  for (const { name, choices } of options) fill(select(name), choices, setup.options[name]);
}

/**
 * @param {Choices} choices
 * @param {Rules} rules
 */
export function paintForm(choices, rules) {
  const { variant, size, win_length } = rules.setup;
  const { initial } = choices;
  /** @type {Record<string, unknown>} */
  const values = { ...choices, preset: `${variant}/${size}/${win_length}` };
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "radio") input.checked = values[input.name] === input.value;
    if (input.type === "checkbox") input.checked = values[input.name] === true;
    if (input.name === "level") input.disabled = !(input.value in rules.opponents);
  }
  for (const name of ["variant", "initial", "increment"]) select(name).value = String(values[name]);
  select("increment").disabled = !initial;
  fill(select("size"), rules.sizes, size);
  fill(select("win_length"), rules.win_lengths, win_length);
  paintOptions(rules);

  setText(find("#level-note", HTMLElement), rules.opponents[choices.level] ?? "");
  setText(find("#board-note", HTMLElement), rules.about);
  find("#rules-link", HTMLAnchorElement).hash = rules.setup.variant;
  for (const id of ["#levels", "#seats"]) find(id, HTMLElement).hidden = choices.mode === "local";
  for (const card of cards) {
    card.ariaPressed = String(card.value === variant);
    const picture = find(".board", HTMLElement, card);
    if (!picture.firstChild) drawPicture(picture, card.value);
  }
}

/** @param {string} variant @returns {Change} A new mode starts on its own default board. */
function freshMode(variant) {
  const fresh = { variant, size: undefined, win_length: undefined, options: undefined };
  return (choices) => (choices.variant === variant ? {} : fresh);
}

/** @param {HTMLInputElement | HTMLSelectElement} field @returns {Change} */
function changeFrom(field) {
  const { name, value } = field;
  if (name === "preset") return () => boardOf(value);
  if (name === "variant") return freshMode(value);
  if (name === "size") return () => ({ size: Number(value), win_length: undefined });
  if ("option" in field.dataset)
    return ({ options }) => ({ options: { ...options, [name]: JSON.parse(value) } });
  if (field instanceof HTMLSelectElement) return () => ({ [name]: Number(value) });
  const chosen = field.type === "checkbox" ? field.checked : value;
  return () => ({ [name]: chosen });
}

/**
 * @param {(change: Change) => Promise<unknown>} onChange
 * @param {(name: string) => unknown} onChallenge
 * @param {() => void} focusBoard
 */
export function listenToForm(onChange, onChallenge, focusBoard) {
  form.addEventListener("change", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target !== challengeField) onChange(changeFrom(target));
  });
  // Enter in the field presses the button too.
  form.addEventListener("submit", (event) => event.preventDefault());
  onTap(
    find("#challenge", HTMLElement),
    () => form.checkValidity() && onChallenge(challengeField.value),
  );
  for (const card of cards) {
    card.addEventListener("click", async () => {
      await onChange(freshMode(card.value));
      scrollToTop();
      focusBoard();
    });
  }
}
