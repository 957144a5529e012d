// A link and a browser's storage, as the released board left them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./scenario.js";

const released = (name) =>
  readFileSync(new URL(`../../../tests/released/${name}`, import.meta.url), "utf8");

/** The words of PGN, without the tags that say nothing. */
const substance = (pgn) => pgn.replace(/^\[(\w+ "[?.]+"|SetUp "1")\]\n/gm, "").split(/\s+/);

async function showsTheLinkedStudy(user) {
  await user.sees("x5o/x6/7/7/7/o6/o5x x 0 2");
  assert.deepEqual(substance(await user.shared("PGN")), substance(released("link.pgn")));
}

scenario(
  "a released link opens whole, and says when it is cut short",
  {},
  async (user, { url }) => {
    const link = url + released("link.txt").trim();
    await user.page.goto("about:blank");
    await user.page.goto(link);
    await showsTheLinkedStudy(user);
    assert.equal(await user.count(".banner"), 0);
    // This cut falls between two fields, so what is left is a record too.
    await user.page.evaluate(
      (cut) => location.assign(cut),
      link.slice(0, `${url}#v1=`.length + 168),
    );
    await user.finds(".banner", /seems to be cut short/);
  },
);

const stored = JSON.parse(released("storage.json"));

scenario("released storage moves into the library whole", { stored }, async (user) => {
  await user.reload();
  await user.sees("w3/5/6/w2w3/6/5/b2b b 4");
  await user.told("Balance turn");
  assert.deepEqual(await user.marked("pending"), ["f7"]);
  assert.deepEqual(await user.texts(".accuracy"), ["17%", "36%"]);
  assert.deepEqual(substance(await user.shared("PGN")), substance(released("storage.pgn")));
  assert.deepEqual(await user.attributes("html", "data-theme"), ["dark"]);
  assert.equal(await user.count(".switch:checked"), 0);
  // Only a game between players can be resigned.
  assert.ok(await user.mayPress("Resign"));

  assert.equal((await user.library()).length, 2);
  await user.reopen(/Ataxx/);
  await showsTheLinkedStudy(user);
});
