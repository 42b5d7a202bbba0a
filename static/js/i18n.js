/** Sentences and numbers in the page's language. docs/translating.md says how to write them. */

/** @typedef {Record<string, string | number>} Values */

export const LANGUAGE = document.documentElement.lang;

/**
 * Django's catalogue, which an English page does not load.
 * @type {{
 *   gettext(message: string): string,
 *   pgettext(context: string, message: string): string,
 *   ngettext(singular: string, plural: string, count: number): string,
 * } | undefined}
 */
const catalogue = Reflect.get(globalThis, "django");

const LIST = new Intl.ListFormat(LANGUAGE, { type: "unit", style: "short" });

/** @param {string} message @param {Values} [values] For its %(name)s placeholders. */
export function gettext(message, values) {
  return fill(catalogue?.gettext(message) ?? message, values);
}

/** @param {string} context @param {string} message @param {Values} [values] */
export function pgettext(context, message, values) {
  return fill(catalogue?.pgettext(context, message) ?? message, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count Chooses the form, and fills %(count)s.
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const form = catalogue?.ngettext(singular, plural, count) ?? (count === 1 ? singular : plural);
  return fill(form, { count: formatNumber(count), ...values });
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(number, options) {
  return number.toLocaleString(LANGUAGE, options);
}

/** @param {string[]} items @returns Such as "X, O, empty". */
export function listOf(items) {
  return LIST.format(items);
}

/** @param {string} heading Gets a full stop if it needs one, so that a screen reader pauses. */
export function asSentence(heading) {
  if (/\p{P}$/u.test(heading)) return heading;
  // Translators: ends a heading that is read aloud. Use your language's full stop.
  return gettext("%(heading)s.", { heading });
}

/** @param {string} text @param {Values} values */
function fill(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
