/** The Block and Unblock buttons. */

import { api } from "../api.js";
import { toastError } from "../notify.js";
import { onTap } from "../taps.js";
import { askToBlock } from "./block.js";

/** @param {HTMLElement} button */
async function toggleBlock(button) {
  const name = button.dataset.block ?? "";
  if (button.dataset.blocked === "true") await api("DELETE", `/blocks/${name}`);
  else if (!(await askToBlock(name))) return;
  location.reload();
}

for (const button of document.querySelectorAll("button")) {
  if ("block" in button.dataset) onTap(button, () => toggleBlock(button).catch(toastError));
}
