/** The Block and Unblock buttons. */

import { api } from "./api.js";
import { ask, toast } from "./notify.js";

/** @param {HTMLElement} button */
async function toggleBlock(button) {
  const name = button.dataset.block ?? "";
  const blocked = button.dataset.blocked === "true";
  const effect = "They will not be able to challenge you or be paired with you.";
  if (!blocked && !(await ask(`Block ${name}?`, effect, "Block"))) return;
  await api(blocked ? "DELETE" : "PUT", `/blocks/${encodeURIComponent(name)}`).then(
    () => location.reload(),
    (error) => toast(error.message),
  );
}

for (const button of document.querySelectorAll("button")) {
  if ("block" in button.dataset) button.addEventListener("click", () => toggleBlock(button));
}
