import assert from "node:assert/strict";
import { eventually, sleep } from "./harness.js";
import { LIVE, scenario } from "./scenario.js";

async function stopAnalysis(user) {
  // On a slow machine the search may have stopped by itself.
  await user.point("button", "Stop");
  await user.finds("button[aria-disabled=true]", "Stop");
}

scenario("live analysis draws, explains and stops", LIVE, async (user, { server }) => {
  await user.open("xxo2/xxo3/7/8/9/8/7/6/5 x 0 1");
  await user.choose("Safe stones");
  await user.choose("Unstable cells");
  await user.finds(".overlay.safe path");
  await user.finds(".overlay.unstable g");

  await user.open("x3o/6/7/8/o7x/8/7/6/x3o o 0 1");
  await user.finds(".lines li:nth-child(3) button");
  await stopAnalysis(user);
  await eventually("the search ends", async () => (await server.metric("busy_workers")) === 0);
  const [best] = await user.attributes(".best", "data-move");
  assert.equal((await user.attributes(".lines button", "title"))[0], best);
  await user.press("Move now");
  await user.hasMainLine(best);
  // Until the pointer is on them, a running search redraws its lines.
  await user.finds(".lines li:first-child button:nth-child(3)");
  await stopAnalysis(user);
  const line = (await user.attributes(".lines li:first-child button", "title")).slice(0, 2);
  await user.point(`.lines li:first-child button:nth-child(${line.length})`);
  await user.hasMainLine([best, ...line].join(" "));
});

scenario(
  "a grow game shows ownership, placing against growing, and how its variations differ",
  LIVE,
  async (user) => {
    await user.open("b2 f6 f4 b4 d7 d1 a1,d6,f3 (a1,d6,g5) (a2,d6,f3)", {
      Game: "Hexsymple",
      Board: "Base 4",
    });
    assert.deepEqual(await user.texts(".variation .move"), [
      "4.grow 3 with g5",
      "4.grow 3 with a2",
    ]);
    await user.choose("Ownership");
    await user.choose("Place or grow");
    await user.finds(".lines em", "Grow");
    assert.equal(await user.count(".lines em", "Place"), 1);
    assert.equal(await user.count(".overlay.ownership path"), 37 - 9);
  },
);

scenario(
  "fast stepping shows no stale answer and leaves no search",
  LIVE,
  async (user, { server }) => {
    await user.open("b6 f6 c6 b2 f2 c2", { Game: "Ataxx" });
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
      await user.keys(key);
      await sleep(key === "ArrowLeft" ? 200 : 10);
    }
    await user.finds("[aria-current]", /f2/);
    await user.finds(".best circle");
    const answers = await user.page.evaluate(() => [...answers.values()]);
    assert.ok(answers.length > 0);
    for (const setup of answers) assert.ok(await server.describe(setup), JSON.stringify(setup));

    await user.choose("Live analysis");
    await eventually("no search runs", async () => (await server.metric("busy_workers")) === 0);
    assert.equal(await server.metric("queue_depth"), 0);
  },
);

scenario("variations are made, walked, promoted and deleted", {}, async (user) => {
  await user.newGame("Ataxx", "Analysis");
  await user.click("b6", "f6");
  await user.hasTurns(2);
  await user.keys("ArrowLeft");
  await user.click("b2");
  await user.finds(".variation [aria-current]", /b2/);
  await user.keys("ArrowUp");
  await user.sees("x5o/1x3o1/7/7/7/7/o5x x 0 2");
  await user.keys("ArrowDown");
  await user.press("Make main line");
  assert.equal(await user.movetext(), "1. b6 b2 ( 1... f6 ) *");
  await user.press("Delete from here");
  await user.hasMainLine("b6");
  await user.finds(".variation", /f6/);
});
