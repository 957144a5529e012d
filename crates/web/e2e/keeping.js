// Nothing that a user made is lost.

import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";
import { LEVEL_1 } from "./user.js";

const START = "x3o/6/7/8/o7x/8/7/6/x3o x 0 1";

scenario("a finished game keeps its line and its result", {}, async (user) => {
  await user.newGame("Hexxagon", "Two players");
  await user.click("a2", "a4", "b1");
  await user.hasTurns(3);
  await user.press("Resign");
  await user.confirm("Resign");
  await user.choose("Live analysis");
  await user.point(".lines button");
  await user.finds(".variation [aria-current]");
  await user.point(".move", /a4/);
  await user.click("b2");
  await user.finds(".variation [aria-current]", /b2/);
  const played = await user.movetext();
  assert.match(played, /^1\. a2 a4 2\. b1 \( 2\. b1 \w+ \) \( 2\. b2 \) 1-0$/);

  await user.choose("Live analysis");
  await user.select({ Effort: "Quick" });
  await user.press("Review game");
  await user.finds(".accuracy", /%/);
  await user.press("Make main line");
  await user.hasMainLine("a2 a4 b2");
  await user.reload();
  assert.equal(await user.count(".accuracy", /%/), 2);
  await user.finds(".variation", /1–0/);
  await user.point(".variation .move", /b1/);
  await user.told("X wins by resignation");
  await user.press("Make main line");
  await user.hasMainLine("a2 a4 b1");

  // The line after the resignation is still a variation when the PGN is read back.
  await user.open(await user.shared("PGN"));
  await user.told("X wins by resignation");
  assert.deepEqual(await user.mainLine(), ["a2", "a4", "b1"]);
});

scenario("every change is undone and redone, even after a reload", {}, async (user) => {
  await user.open('[Variant "ataxx"]\n1. b6 (1. a6 a2) f6 { Mine. } 0-1');
  const whole = await user.movetext();
  await user.press("Take back");
  await user.told("O to move");
  assert.equal(await user.movetext(), whole);

  await user.point(".variation .move", /a6/);
  await user.finds("[aria-current]", /a6/);
  await user.press("Delete from here", 2);
  await user.misses(".variation");
  await user.keys("End");
  await user.finds("[aria-current]", /f6/);
  await user.press("Delete from here", 2);
  await user.hasMainLine("b6");
  await user.press("Comment");
  await user.page.keyboard.type("Two words");
  await user.keys("Escape");
  await user.misses("textarea");
  assert.equal(await user.movetext(), "1. b6 { Two words } *");

  await user.reload();
  await user.press("Undo", 2);
  await user.press("Undo");
  await user.finds(".variation");
  assert.equal(await user.movetext(), whole);
  await user.press("Redo");
  await user.misses(".variation");
});

scenario("the library lists, names, reopens, deletes and exports", {}, async (user, { url }) => {
  await user.click("a2");
  await user.open('[Variant "ataxx"] b6 f6');
  const link = await user.shared("Link");
  await user.open('[Variant "symple"] a1 c3 e5');
  for (const _ of [1, 2]) {
    await user.page.goto("about:blank");
    await user.page.goto(link);
    await user.hasMainLine("b6 f6");
  }
  assert.equal((await user.library()).length, 3);

  await user.press("Games");
  await user.fill("Name", "My <b>best</b>");
  await user.point(".library li:nth-child(2) button", "Delete", 2);
  await user.finds(".deleted");
  await user.press("Restore");
  await user.point(".library li:nth-child(2) button", "Delete");
  await user.finds(".deleted");
  const all = await user.saved("Export all");
  assert.match(all, /hexxagon.*1\. a2 \*.*Event "My <b>best<\/b>".*a1 c3 2\. e5 \*\n$/s);
  assert.doesNotMatch(all, /ataxx/);
  await user.keys("Escape");

  const later = await user.openTab(url);
  await later.reopen(/Hexxagon/);
  await later.hasMainLine("a2");
  await later.page.close();
});

scenario("tabs do not write over each other", {}, async (old, { url }) => {
  await old.click("a2");
  await old.hasMainLine("a2");
  const playInAnotherTab = async (cell, line) => {
    const tab = await old.openTab(url);
    await tab.click(cell);
    await tab.hasMainLine(line);
    await tab.page.close();
    await old.page.bringToFront();
  };
  await playInAnotherTab("a4", "a2 a4");
  await old.reload();
  await old.hasMainLine("a2 a4");

  await playInAnotherTab("b1", "a2 a4 b1");
  await old.click("b2");
  await old.finds(".banner", /as a copy/);
  await old.press("Games");
  assert.match(await old.saved("Export all"), /2\. b1 \*.*2\. b2 \*/s);
});

scenario("a full store is reported, and its games stay at hand", {}, async (user) => {
  await user.settled();
  await user.page.evaluate(() => {
    for (let size = 1 << 22; size > 16; size >>= 1) {
      try {
        for (let copy = 0; ; copy++) localStorage.setItem(`${size}.${copy}`, "x".repeat(size));
      } catch {}
    }
  });
  await user.click("a2");
  await user.finds(".banner", /no room/);
  await user.newGame("Ataxx", "Analysis");
  await user.reopen(/Hexxagon/);
  await user.hasMainLine("a2");
});

scenario("the editor loses neither the game nor its draft", {}, async (user) => {
  await user.click("a2");
  await user.told("O to move");
  await user.press("Edit");
  await user.press("Done");
  await user.hasMainLine("a2");

  await user.press("Edit");
  await user.press("Clear board");
  await user.click("a1", "a2", "a2");
  await user.choose("O");
  await user.click("e5");
  await user.reload();
  await user.choose("Hole");
  await user.click("i9");
  const drafted = "x4/6/7/8/4o4/8/7/6/4- o 0 1";
  assert.equal(await user.shared("Position"), drafted);
  await user.newGame(undefined, "Two players");
  await user.sees(drafted);

  await user.reopen(/in the editor/);
  await user.keys("Escape");
  await user.hasMainLine("a2");
  await user.press("Undo");
  await user.press("Done");
  await user.sees(drafted);
  await user.newGame("Hexxagon", "Analysis");
  await user.sees(START);
  await user.reopen(/position/);
  await user.sees(drafted);
});

scenario("a turn that is taken back from a match stays as a variation", {}, async (user) => {
  await user.newGame("Hexxagon", "Against the engine", LEVEL_1);
  await user.click("a2");
  await user.hasTurns(2);
  await user.keys("Home");
  await user.click("b1");
  await user.finds(".variation [aria-current]", /b1/);
  await user.keys("Home", "End");
  await user.finds(".move-list > [aria-current]");
  await user.press("Take back");
  await user.sees(START);
  await user.click("b2");
  await user.hasTurns(2);
  assert.match(await user.movetext(), /^1\. b2 \( 1\. a2 \w+ \) \( 1\. b1 \) 1\.\.\. \w+ \*$/);
});

scenario("no cut of a link goes unnoticed", {}, async (user, { url }) => {
  await user.open('[Variant "ataxx"] b6 f6 c6 b2 f2 c2');
  const link = await user.shared("Link");
  await user.newGame("Symple", "Analysis");
  const shortest = `${url}#v2=`.length;
  const cuts = [1, 2, 3, 6].map((less) => link.length - less);
  for (let length = shortest; length < link.length; length += 61) cuts.push(length);
  for (const length of cuts) {
    await user.page.evaluate((cut) => location.assign(cut), link.slice(0, length));
    await user.finds(".banner", /cut short/);
    await eventually("the link has gone", () => user.page.evaluate(() => !location.hash));
    await user.keys("Escape");
    await user.misses(".banner");
  }
  assert.deepEqual(await user.mainLine(), []);
  await user.open(link);
  await user.hasTurns(6);
});
