// One browser and one server for all tests, and a fresh profile for each.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser, startServer } from "./harness.js";
import { User } from "./user.js";

export const server = await startServer();
export const browser = await startBrowser();

after(() => Promise.all([browser.close(), server.stop()]));

/** A test in which a user opens the board. `flags` asks for a server of its own. */
export function scenario(name, { flags, ...options }, story) {
  test(name, async (t) => {
    const own = flags ? await startServer(flags) : server;
    if (flags) t.after(own.stop);
    const user = await User.visit(browser, own.url, options);
    t.after(() => user.context.close());
    await story(user, own, t);
    assert.deepEqual(user.complaints, []);
  });
}
