/** What every page does. */

import { listenForChallenges } from "./inbox.js";
import { showLocalTimes } from "./times.js";

showLocalTimes();
listenForChallenges();
