/** What every page does. */

import { pointPlayLink } from "./current-game.js";
import { listenForChallenges } from "./lobby/inbox.js";
import { showLocalTimes } from "./times.js";

showLocalTimes();
listenForChallenges();
pointPlayLink();
addEventListener("pageshow", pointPlayLink);
