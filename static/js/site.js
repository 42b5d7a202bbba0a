/** What every page does. */

import { showLocalTimes } from "./times.js";

showLocalTimes();
