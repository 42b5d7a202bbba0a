/** The Hint and Thinking buttons of the game page. What they do loads when one is first pressed. */

import { gettext, pgettext } from "../i18n.js";

/**
 * @param {import("../play/table.js").Table} table
 * @param {import("../play/controls.js").Controls} controls
 */
export function offerHelp(table, controls) {
  /** @type {import("./help.js").Help | undefined} */
  let help;
  const loaded = async () => {
    const { Help } = await import("./help.js");
    help ??= new Help(table);
    return help;
  };

  controls.add({
    name: "hint",
    label: gettext("Hint"),
    icon: "bulb",
    key: "h",
    when: (state) => state.allows.includes("hint"),
    enabled: (state) => state.can.includes("hint") && !table.frame,
    run: async () => (await loaded()).hint(),
  });
  controls.add({
    name: "thinking",
    label: pgettext("the panel that shows the search", "Thinking"),
    icon: "tree",
    key: "w",
    when: (state) => state.can.includes("analyse"),
    pressed: () => help?.isThinking ?? false,
    run: async () => (await loaded()).toggleThinking(),
  });
}
