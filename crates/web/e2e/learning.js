import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

/** White wins with b3, which joins its two groups, and loses with c1. */
const BLUNDER = '[FEN "w1w/wbw/bb1 w 12"]\n1. c1 { Mine. } b3';

async function showsTheBlunder(user) {
  await user.point(".graph .blunder");
  await user.sees("w1w/wbw/bbw b 12");
  await user.finds(".verdict", /Blunder.*c1 belonged on b3/);
  assert.deepEqual(await user.attributes(".board .fault", "data-at"), ["c1"]);
  assert.deepEqual(await user.attributes(".board .better", "data-at"), ["b3"]);
}

scenario(
  "a review marks the stone at fault, and travels in a link and in PGN",
  {},
  async (user) => {
    await user.open(BLUNDER);
    await user.press("Review game");
    await user.finds(".highlights", /Turning points/);
    await user.reload();
    await showsTheBlunder(user);
    const accuracies = await user.texts(".accuracy");
    assert.deepEqual(accuracies, ["1%", "100%"]);
    const pgn = await user.shared("PGN");
    assert.match(pgn, /c1 \$4 \{ Mine\. \[%review 0% .*best b3\]\s\[%why [^}]*\}\s\( 1\. b3/s);

    await user.arrive(await user.shared("Link"));
    await showsTheBlunder(user);
    assert.deepEqual(await user.texts(".accuracy"), accuracies);
    await user.point(".verdict button");
    await user.sees("www/wbw/bb1 b 12");

    await user.open(pgn);
    await user.told("Black wins");
    await showsTheBlunder(user);
    await user.press("Comment");
    await user.finds("textarea");
    assert.equal(await user.value("Comment on this move"), "Mine.");
    assert.equal(await user.shared("PGN"), pgn);
  },
);

scenario(
  "a review shows its doubt, and says when it was interrupted",
  { proxy: {} },
  async (user, { proxy }) => {
    await user.open("a1 g7 d4 g4", { Game: "Hexsymple", Board: "Base 4" });
    await user.select({ Effort: "Quick" });
    proxy.fate = (rpc) => (rpc === "ReviewGame" ? new Promise(() => {}) : 0);
    await user.press("Review game");
    await user.finds("progress");
    await user.reload();
    await user.finds(".highlights", /stopped after 0 of 4 turns/);

    proxy.fate = () => 0;
    await user.select({ Effort: "Quick" });
    await user.press("Review game");
    await user.finds(".accuracy", /%/);
    await user.finds(".graph .figures", /±\d/);
    const [band] = await user.attributes(".graph .doubt", "points");
    const heights = band.split(" ").map((point) => Number(point.split(",")[1]));
    assert.ok(heights[0] < heights.at(-1), band);
  },
);

scenario("a mistake is tried again, judged by the engine", {}, async (user) => {
  // Only e4 wins. The engine has to find that c1 loses, since the review is about d2.
  await user.open('[FEN "wwb/wwbb/1wbbb/1wbb/3 w 4"]\n1. d2');
  await user.press("Review game");
  await user.press("Retry as White");
  await user.sees("wwb/wwbb/1wbbb/1wbb/3 w 4");
  assert.equal(await user.count(".best, .move-list"), 0);
  await user.click("c1");
  await user.finds(".ruling.wrong", /loses 4\.0 points/);
  await user.press("Hint");
  await user.finds(".board .look.glyph");
  assert.deepEqual(await user.attributes(".board .look.glyph", "data-at"), ["e3", "e4", "e5"]);
  await user.click("e4");
  await user.finds(".ruling.right", /Right/);
  await user.press("Solution");
  await user.finds(".ruling", /The solution is e4/);
  await user.press("Finish");
  await user.hasMainLine("d2");
  assert.equal((await user.library()).length, 1);
});

for (const [game, wrong, right] of [
  ["Hexxagon", ["a1", "c3"], ["b1"]],
  ["Hexsymple", ["a1"], ["d4"]],
]) {
  scenario(
    `the lesson on ${game} takes answers, and its own hints and solutions hold`,
    {},
    async (user) => {
      await user.click("a2");
      await user.press("Learn");
      await user.choose(game);
      await user.confirm(`Learn ${game} by playing`);
      await user.finds(".coach");
      await user.click(...wrong);
      await user.finds(".ruling.wrong");
      await user.press("Try again");
      await user.misses(".ruling.wrong");
      await user.click(...right);
      await user.finds(".ruling.right");
      for (let step = 1; step <= 8; step++) {
        await user.finds("main[aria-busy=false] .coach small", `${step} of 8`);
        await user.press("Hint");
        await user.finds(".board :is(.look, .pending)");
        await user.press("Solution");
        await user.finds(".ruling.right", /The solution is/);
        await user.press(step < 8 ? "Next" : "Finish");
      }
      await user.hasMainLine("a2");
    },
  );
}
