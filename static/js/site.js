/** What every page does. */

import { listenForChallenges } from "./lobby/inbox.js";
import { showLocalTimes } from "./times.js";

showLocalTimes();
listenForChallenges();
