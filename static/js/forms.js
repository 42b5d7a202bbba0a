/** A form that the browser posts is sent once. The server has a guard of its own, in repeats.py. */

/** The player may have stopped the load, and nothing tells a page of that. */
const RETRY_AFTER_MS = 10_000;

/** @type {HTMLFormElement | null} */
let sending = null;
let retry = 0;

/** Whether the page is about to be replaced by the reply to a form. */
export function isSendingForm() {
  return sending !== null;
}

/** @param {HTMLFormElement | null} form */
function setSending(form) {
  // Not `disabled`, which would drop the button's value from the form, and lose the focus.
  for (const button of (form ?? sending)?.querySelectorAll("[type=submit]") ?? []) {
    button.setAttribute("aria-disabled", String(form !== null));
  }
  sending = form;
  clearTimeout(retry);
  if (form) retry = setTimeout(() => setSending(null), RETRY_AFTER_MS);
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.method !== "post") return;
  if (sending) event.preventDefault();
  else setSending(form);
});

// After a quick reply, a double click's second half lands on the next page: on another Revoke, say.
addEventListener("click", (event) => {
  const onSubmit = event.target instanceof Element && event.target.closest("[type=submit]");
  if (event.detail > 1 && onSubmit && onSubmit.closest("form")?.method === "post") {
    event.preventDefault();
  }
});

addEventListener("pagehide", () => setSending(null));
