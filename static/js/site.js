/** What every page does. */

import "./forms.js";
import { watchLogin } from "./accounts/login-watch.js";
import { keepReturnLinks } from "./accounts/return-links.js";
import { pointPlayLink } from "./current-game.js";
import { listenForChallenges } from "./lobby/inbox.js";
import { showLocalTimes } from "./times.js";

showLocalTimes();
listenForChallenges();
watchLogin();
keepReturnLinks();
pointPlayLink();

// Some browsers keep a page for Back though told not to, with its old theme, login and games.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
