/** The page that shows a new token's secret, once. */

import { find } from "../dom.js";

// Turns this page's POST into a GET, so that a reload does not make a second token.
history.replaceState(null, "");

const secret = find("#secret", HTMLInputElement);
secret.addEventListener("focus", () => secret.select());
secret.focus();
