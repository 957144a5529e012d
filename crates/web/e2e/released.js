// A link and a browser's storage, as the released board left them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario, server } from "./scenario.js";

const released = (name) =>
  readFileSync(new URL(`../../../tests/released/${name}`, import.meta.url), "utf8");

/** The words of PGN, without the tags that say nothing. */
const substance = (pgn) => pgn.replace(/^\[(\w+ "[?.]+"|SetUp "1")\]\n/gm, "").split(/\s+/);

async function showsTheLinkedStudy(user) {
  await user.sees("x5o/x6/7/7/7/o6/o5x x 0 2");
  assert.deepEqual(substance(await user.shared("PGN")), substance(released("link.pgn")));
}

scenario("a released link opens whole", {}, async (user) => {
  await user.page.goto("about:blank");
  await user.page.goto(`${server.url}/${released("link.txt").trim()}`);
  await showsTheLinkedStudy(user);
});

const stored = Object.entries(JSON.parse(released("storage.json")));
const localStorage = stored.map(([name, value]) => ({ name, value }));
const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };

scenario("released storage brings everything back", { storageState }, async (user) => {
  await user.sees("w3/5/6/w2w3/6/5/b2b b 4");
  await user.told("Balance turn");
  assert.deepEqual(await user.marked("pending"), ["f7"]);
  assert.deepEqual(await user.page.locator(".accuracy").allInnerTexts(), ["17%", "36%"]);
  assert.deepEqual(substance(await user.shared("PGN")), substance(released("storage.pgn")));
  assert.equal(await user.page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await user.page.getByLabel("Live analysis").isChecked(), false);
  // Only a game between players can be resigned.
  await user.button("Resign").waitFor();

  await user.press("Open");
  await user.press("Previous game");
  await showsTheLinkedStudy(user);
});
