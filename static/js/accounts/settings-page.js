/** The settings page: each control is named after the preference it sets. */

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { toast } from "../notify.js";
import { getPreferences, onPreferenceChange, setPreference } from "../preferences.js";

/** @typedef {import("../preferences.js").Preferences} Preferences */

const form = find("#preferences", HTMLFormElement);

/** @param {HTMLInputElement | HTMLButtonElement} control */
function preferenceOf(control) {
  return /** @type {keyof Preferences} */ (control.name);
}

function show() {
  for (const input of form.querySelectorAll("input")) {
    const value = getPreferences()[preferenceOf(input)];
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type === "radio") input.checked = value === input.value;
    else if (typeof value === "string") input.value = value;
  }
}

/**
 * @param {HTMLInputElement | HTMLButtonElement} control
 * @param {string | boolean | null} value
 */
async function choose(control, value) {
  const stored = await setPreference(preferenceOf(control), value);
  toast(stored ? gettext("Saved.") : gettext("That could not be saved. Check your connection."));
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) {
    choose(target, target.type === "checkbox" ? target.checked : target.value);
  }
});
for (const reset of form.querySelectorAll("button")) {
  reset.addEventListener("click", () => choose(reset, null));
}
onPreferenceChange(show);
show();
