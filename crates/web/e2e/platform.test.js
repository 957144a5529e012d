// The parts in which browsers differ most: layout, touch, double clicks, files, TLS and frames.

import "./steady.js";
import "./records.js";
import "./hosting.js";
