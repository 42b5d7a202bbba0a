/** Preset reactions, which are all that players can say to each other. */

import { el, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { announce, showDialog } from "../notify.js";
import { getPreferences, setPreference } from "../preferences.js";
import { nameOf } from "./facts.js";
import { seatOf } from "./players.js";

const SHOWN_MS = 3500;

/** @type {Record<import("schemas").Reacted["reaction"], [emoji: string, words: string]>} */
const REACTIONS = {
  hello: ["👋", gettext("Hello")],
  nice: ["👏", gettext("Nice move")],
  oops: ["🙈", gettext("Oops")],
  wow: ["😮", gettext("Wow")],
  thanks: ["🙏", gettext("Thanks")],
  good_game: ["🤝", gettext("Good game")],
};

/**
 * @param {import("./table.js").Table} table
 * @param {import("./controls.js").Controls} controls
 */
export function offerReactions(table, controls) {
  for (const [reaction, [emoji, words]] of Object.entries(REACTIONS)) {
    const button = el(
      "button",
      { class: "choice" },
      el("span", { "aria-hidden": "true" }, emoji),
      words,
    );
    button.onclick = () => table.send({ type: "react", reaction });
    find("#reaction-list", HTMLElement).append(button);
  }

  const mute = find("#mute-reactions", HTMLInputElement);
  mute.checked = getPreferences().mute_reactions;
  mute.onchange = () => setPreference("mute_reactions", mute.checked);

  controls.add({
    name: "react",
    label: gettext("React"),
    icon: "smile",
    key: "e",
    when: (state) => state.can.includes("react"),
    run: () => showDialog(find("#reactions", HTMLDialogElement)),
  });

  table.onMessage((message) => {
    if (message.type !== "reaction") return;
    const { seat, reaction } = message;
    if (getPreferences().mute_reactions && !table.state.seats.includes(seat)) return;
    const [emoji, words] = REACTIONS[reaction];
    const bubble = el("span", { class: "bubble", "aria-hidden": "true" }, `${emoji} ${words}`);
    seatOf(seat).append(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
    announce(gettext("%(name)s says: %(words)s", { name: nameOf(table.state, seat), words }));
  });
}
