/** The terms that an online game would have with the options in the form. */

import { find, setText } from "../dom.js";
import { stakesOfChoices } from "../stakes.js";
import { clockOf, termsOf } from "../terms.js";
import { challengeField } from "./setup-form.js";

const details = find("#online-options", HTMLDetailsElement);
let latest = Symbol();

/**
 * @param {import("../choices.js").Choices} choices
 * @param {import("./types.js").Rules} rules
 * @param {string} challenged
 */
export async function showTerms(choices, rules, challenged) {
  challengeField.oninput = () => showTerms(choices, rules, challenged);
  const clock = clockOf(choices);
  /** @param {import("schemas").Stakes | null} stakes */
  const paint = (stakes) => {
    const rated = stakes?.rated;
    setText(find("#online-summary", HTMLElement, details), `· ${termsOf({ clock, rated })}`);
    setText(find("#proposal-terms", HTMLElement), termsOf({ title: rules.title, clock, rated }));
    for (const note of document.querySelectorAll(".why-unrated"))
      setText(note, stakes?.unrated ?? "");
  };

  const mine = Symbol();
  latest = mine;
  paint(null);
  const stakes = await stakesOfChoices(choices, challenged || challengeField.value.trim());
  if (latest === mine) paint(stakes);
}
