import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

async function stopAnalysis(user) {
  // On a slow machine the search may have stopped by itself.
  await user.page.evaluate(() => document.querySelector("[title=Stop]")?.click());
  await user.button("Deeper").waitFor();
}

scenario("live analysis draws, previews, explains and stops", {}, async (user, server) => {
  const position = "xxo2/xxo3/7/8/9/8/7/6/5 x 0 1";
  await user.paste(position);
  await user.sees(position);
  await user.page.getByLabel("Safe stones").check();
  await user.page.getByLabel("Unstable cells").check();
  await user.page.locator(".overlay.safe path").first().waitFor();
  await user.page.locator(".overlay.unstable g").first().waitFor();

  await user.paste("x3o/6/7/8/o7x/8/7/6/x3o o 0 1");
  await user.told("O to move");
  await user.page.locator(".lines li:nth-child(3) button").first().waitFor();
  await stopAnalysis(user);
  await eventually("the search ends", async () => (await server.metric("busy_workers")) === 0);
  const first = user.page.locator(".lines button").first();
  const best = await user.page.locator(".best").getAttribute("data-move");
  assert.equal(await first.getAttribute("title"), best);
  await first.hover();
  await eventually("the line shows", async () => (await user.position()).includes(" x "));
  assert.deepEqual(await user.mainLine(), []);
  await user.press("Move now");
  await user.told("X to move");
  assert.deepEqual(await user.mainLine(), [best]);
  // A running search redraws its lines under the pointer.
  await user.page.locator(".lines li:first-child button").nth(1).waitFor();
  await stopAnalysis(user);
  await user.page.locator(".lines button").nth(1).click();
  await eventually("the line is played", async () => (await user.mainLine()).length === 3);
});

scenario("a grow game shows ownership, and placing against growing", {}, async (user) => {
  await user.paste("b2 f6 f4 b4", { Game: "Hexsymple", Board: "Base 4" });
  await user.page.getByLabel("Ownership").check();
  await user.page.getByLabel("Place or grow").check();
  await user.page.locator(".lines em", { hasText: "Grow" }).waitFor();
  assert.deepEqual(await user.page.locator(".lines em").allInnerTexts(), ["Place", "Grow"]);
  assert.equal(await user.page.locator(".overlay.ownership path").count(), 37 - 4);
});

scenario("fast stepping shows no stale answer and leaves no search", {}, async (user, server) => {
  await user.paste("b6 f6 c6 b2 f2 c2");
  await user.told("X to move");
  // The sides stay far apart, so one side's move is never legal for the other.
  await user.page.evaluate(() => {
    window.answers = new Map();
    new MutationObserver(() => {
      const move = document.querySelector(".best")?.dataset.move;
      const { position } = document.querySelector(".board").dataset;
      if (move) answers.set(`${position} ${move}`, { position, moves: [move] });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  for (const key of [...Array(6).fill("ArrowLeft"), ...Array(5).fill("ArrowRight")]) {
    await user.page.keyboard.press(key);
    await user.page.waitForTimeout(key === "ArrowLeft" ? 200 : 10);
  }
  await user.told("O to move");
  await user.page.locator(".best circle").waitFor();
  const answers = await user.page.evaluate(() => [...answers.values()]);
  assert.ok(answers.length > 0);
  for (const setup of answers) assert.ok(await server.describe(setup), JSON.stringify(setup));

  await user.page.getByLabel("Live analysis").uncheck();
  await eventually("no search runs", async () => (await server.metric("busy_workers")) === 0);
  assert.equal(await server.metric("queue_depth"), 0);
});

scenario("variations are made, walked, promoted and deleted", {}, async (user) => {
  await user.newGame("Ataxx", "Analysis");
  await user.click("b6", "f6");
  await eventually("both are played", async () => (await user.mainLine()).length === 2);
  await user.page.keyboard.press("ArrowLeft");
  await user.click("b2");
  await user.page.locator(".variation [aria-current]", { hasText: "b2" }).waitFor();
  await user.page.keyboard.press("ArrowUp");
  await user.sees("x5o/1x3o1/7/7/7/7/o5x x 0 2");
  await user.page.keyboard.press("ArrowDown");
  await user.press("Make main line");
  assert.match(await user.shared("PGN"), /1\. b6 b2 \( 1\.\.\. f6 \) \*/);
  await user.press("Delete from here");
  await eventually("it is gone", async () => (await user.mainLine()).join() === "b6,f6");
});

scenario("the editor sets stones, holes and the side to move", {}, async (user) => {
  await user.press("Edit");
  await user.press("Clear board");
  await user.click("a1", "a2", "a2");
  await user.choose("O");
  await user.click("e5");
  await user.page.reload();
  await user.choose("Hole");
  await user.click("i9");
  await user.page.getByRole("group", { name: "Side to move" }).getByLabel("O").check();
  await user.press("Done");
  await user.sees("x4/6/7/8/4o4/8/7/6/4- o 0 1");
});

scenario("a review finds the blunder, and its graph leads there", {}, async (user) => {
  await user.paste('[FEN "w1w/wbw/bb1 w 12"]\n1. c1 b3');
  await user.told("Black wins");
  await user.press("Review game");
  await user.page.getByText("Turning points").waitFor();
  await user.page.reload();
  await user.page.locator(".graph .blunder").click();
  await user.sees("w1w/wbw/bbw b 12");
  assert.deepEqual(await user.page.locator(".accuracy").allInnerTexts(), ["1%", "100%"]);
  assert.match(
    await user.shared("PGN"),
    /c1 \$4 \{ \[%review 0% .*best b3\] \[%why [^}]*\}\s\( 1\. b3/,
  );
  await user.page.locator(".verdict", { hasText: "c1 belonged on b3" }).getByRole("button").click();
  await user.sees("www/wbw/bb1 b 12");
});
