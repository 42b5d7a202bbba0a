/** Building and finding elements. Strings always become text, never markup. */

import { onTap } from "./taps.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes Those that are false or null are left out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name One of the icons in partials/sprite.html. */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `#icon-${name}` }),
  );
}

/** @param {string} side */
export function mark(side) {
  const name = side.toLowerCase();
  const attributes = { class: `mark ${name}`, role: "img", "aria-label": side };
  return svg("svg", attributes, svg("use", { href: `#mark-${name}` }));
}

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {string} [look] Classes besides "button".
 */
export function button(label, onClick, look = "") {
  const element = el("button", { type: "button", class: `button ${look}` }, label);
  onTap(element, onClick);
  return element;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}`);
}

/**
 * Leaves the element alone if it already says this, so that a selection in it survives.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * What the template wrote with Django's json_script filter.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}
