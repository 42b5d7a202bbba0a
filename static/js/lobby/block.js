import { api } from "../api.js";
import { gettext, pgettext } from "../i18n.js";
import { ask } from "../notify.js";

/** Asks first, and says whether the player was blocked. @param {string} name */
export async function askToBlock(name) {
  const effect = gettext("They will not be able to challenge you or be paired with you.");
  if (!(await ask(gettext("Block %(name)s?", { name }), effect, pgettext("a player", "Block"))))
    return false;
  await api("PUT", `/blocks/${name}`);
  return true;
}
