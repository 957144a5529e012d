// The parts run in one process, so that they share a browser.

import "./playing.js";
import "./keeping.js";
import "./timing.js";
import "./steady.js";
import "./studying.js";
import "./learning.js";
import "./records.js";
import "./released.js";
import "./hosting.js";
import "./trouble.js";
import "./walk.js";
