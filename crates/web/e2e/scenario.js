// One browser and one server for all tests, and empty storage for each.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import { startServer } from "./harness.js";
import { startProxy } from "./proxy.js";
import { User } from "./user.js";

const server = await startServer();
const browser = await startBrowser();
const user = await User.at(browser);

after(() => Promise.all([browser.close(), server.stop()]));

/** The options of a scenario that begins with live analysis on, as a newcomer has it. */
export const LIVE = { stored: {} };

/**
 * A test in which a user opens the board. `flags` asks for a server of its own, and `proxy` for a
 * proxy with those options in front of it.
 */
export function scenario(name, { flags, proxy: options, ...arrival }, story) {
  test(name, async (t) => {
    const own = flags ? await startServer(flags) : server;
    if (flags) t.after(own.stop);
    const proxy = options && (await startProxy(own, options));
    if (proxy) t.after(proxy.stop);
    const url = `${(proxy ?? own).url}/`;
    user.complaints.length = 0;
    await user.arrive(url, arrival);
    await story(user, { server: own, proxy, url, t });
    assert.deepEqual(user.complaints, []);
  });
}
