import { api } from "../api.js";
import { ask } from "../notify.js";

/** Asks first, and says whether the player was blocked. @param {string} name */
export async function askToBlock(name) {
  const effect = "They will not be able to challenge you or be paired with you.";
  if (!(await ask(`Block ${name}?`, effect, "Block"))) return false;
  await api("PUT", `/blocks/${name}`);
  return true;
}
