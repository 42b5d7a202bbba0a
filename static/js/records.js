/** The Challenge and Block buttons. */

import { api } from "./api.js";
import { find } from "./dom.js";
import { ask, toast } from "./notify.js";

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {HTMLElement} button */
async function toggleBlock(button) {
  const name = button.dataset.block ?? "";
  const blocked = button.dataset.blocked === "true";
  const effect = "They will not be able to challenge you or be paired with you.";
  if (!blocked && !(await ask(`Block ${name}?`, effect, "Block"))) return;
  try {
    await api(blocked ? "DELETE" : "PUT", `/blocks/${encodeURIComponent(name)}`);
    location.reload();
  } catch (error) {
    toast(messageOf(error));
  }
}

/** @param {FormData} choices */
function challengeOf(choices) {
  const [variant, size, winLength] = String(choices.get("board")).split("/");
  const [initial, increment] = String(choices.get("clock")).split("+").map(Number);
  return {
    opponent: "friend",
    challenge: choices.get("name"),
    variant,
    size: Number(size),
    win_length: Number(winLength),
    seat: "random",
    clock: initial ? { initial, increment } : null,
    rated: choices.has("rated"),
  };
}

/** @param {SubmitEvent} event */
async function sendChallenge(event) {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || !button.value || !button.form) return;
  event.preventDefault();
  button.disabled = true;
  try {
    const game = await api("POST", "/games", challengeOf(new FormData(button.form)));
    location.assign(`/games/${game.id}/`);
  } catch (error) {
    const notice = find(".notice", HTMLElement, button.form);
    notice.textContent = messageOf(error);
    notice.hidden = false;
  }
  button.disabled = false;
  button.focus();
}

for (const button of document.querySelectorAll("button")) {
  if ("block" in button.dataset) button.addEventListener("click", () => toggleBlock(button));
  if ("challenge" in button.dataset) {
    const dialog = find("#challenge", HTMLDialogElement);
    button.addEventListener("click", () => dialog.showModal());
    dialog.addEventListener("submit", sendChallenge);
  }
}
