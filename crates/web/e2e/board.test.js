// The parts run in one process, so that they share a browser.

import "./playing.js";
import "./studying.js";
import "./records.js";
import "./released.js";
import "./trouble.js";
