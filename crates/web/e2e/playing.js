import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

const LEVEL_1 = { Level: "1 (beginner)" };

/** Plays turns until the game is over, and returns the verdict. */
async function playOut(user, you, takeTurn) {
  for (;;) {
    await user.told(new RegExp(`${you} to move|wins|Draw`));
    const prompt = await user.page.locator(".prompt").innerText();
    if (/wins|Draw/.test(prompt)) return prompt;
    const before = await user.position();
    await takeTurn(prompt);
    await eventually("the turn is played", async () => (await user.position()) !== before);
  }
}

async function checkEnd(user, server, verdict) {
  const state = await server.describe({ position: await user.position() });
  const scores = await user.page.locator(".score").allInnerTexts();
  const shown = scores.map((score) => Number(score.replace("−", "-")));
  assert.deepEqual(shown, [state.firstScore, state.secondScore]);
  assert.ok(state.result, verdict);
  const marker = { OUTCOME_FIRST_WINS: "1-0", OUTCOME_SECOND_WINS: "0-1" }[state.result];
  assert.ok((await user.shared("PGN")).endsWith(`${marker ?? "1/2-1/2"}\n`));
}

scenario("a whole game of Hexxagon against the engine", {}, async (user, server) => {
  await user.newGame("Hexxagon", "Against the engine", { ...LEVEL_1, Layout: "Classic" });
  const verdict = await playOut(user, "X", async (prompt) => {
    if (prompt.includes("No stone can move")) return user.press("Pass");
    const gain = ({ kind, flips = [] }) => 2 * flips.length + (kind.endsWith("CLONE") ? 3 : 0);
    const { flipMoves } = await server.describe({ position: await user.position() });
    const [greedy] = flipMoves.sort((one, other) => gain(other) - gain(one));
    await user.click(greedy.from[0], greedy.to);
  });
  await checkEnd(user, server, verdict);
});

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

scenario("a whole game of Hexsymple as Black, on a phone", PHONE, async (user, server) => {
  await user.newGame("Hexsymple", "Against the engine", {
    ...LEVEL_1,
    Board: "Base 4",
    "You play": "Black",
  });
  const verdict = await playOut(user, "Black", async () => {
    const position = await user.position();
    const { playable, placements = [], second } = await server.describe({ position });
    const growth = playable.find((cell) => !placements.includes(cell));
    const cell = (second.groups < 2 ? placements[0] : growth) ?? playable[0];
    await user.page.locator(`[data-cell="${cell}"]`).tap();
    const begun = async () => (await user.marked("pending")).length > 0;
    await eventually(
      "the stone is down",
      async () => (await begun()) || (await user.position()) !== position,
    );
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
    if (await begun()) await user.press("Finish turn");
  });
  await checkEnd(user, server, verdict);
});

scenario("a balance turn is built stone by stone", {}, async (user) => {
  await user.newGame("Hexsymple", "Two players", { Board: "Base 4", Penalty: "4" });
  await user.click("a1", "g7", "d4", "g4", "d1", "f7");
  await user.told("Balance turn");
  assert.deepEqual(await user.marked("forbidden"), ["f6", "g6"]);
  assert.deepEqual([await user.marked("grown"), await user.marked("growing")], [["g7"], ["g4"]]);
  await user.click("g6");
  await user.page.locator(".objection", { hasText: "6" }).waitFor();

  await user.click("f7", "f6", "f3");
  await user.button("End turn").waitFor();
  await user.page.reload();
  await user.told("Balance turn");
  await user.click("a4");
  await user.told("White to move");
  assert.equal((await user.mainLine()).at(-1), "f3,f6+a4");
  const sums = await user.page.locator(".sum").allInnerTexts();
  assert.deepEqual(sums, ["3 stones − 4 × 3 groups", "5 stones − 4 × 3 groups"]);
});

scenario("targets, flips, a hint, undo and resigning", {}, async (user) => {
  await user.newGame("Ataxx", "Two players");
  await user.click("a7");
  await user.told("clone");
  assert.deepEqual(await user.marked("clone"), ["b7", "a6", "b6"]);
  assert.equal((await user.marked("jump")).length, 5);
  await user.click("a5", "a1", "a3", "a4");
  await user.page.locator('[data-stone="a3"] .first.turning-up').waitFor();

  await user.press("Hint");
  await user.page.locator(".best circle").waitFor();
  await user.press("Resign");
  await user.told("X wins by resignation");
  assert.match(await user.shared("PGN"), /Termination "resignation".*a4 1-0\n$/s);
  await user.press("Undo");
  await user.press("Undo");
  await user.told("X to move");
  assert.deepEqual(await user.mainLine(), ["a7a5", "a1a3"]);
});

scenario("move now plays for either side, and undo takes back both moves", {}, async (user) => {
  await user.newGame("Hexxagon", "Against the engine", { Level: "10 (full strength)" });
  // The engine's own search never answers, so only hurrying it can bring a move.
  await user.page.route("**/StreamAnalysis", () => {});
  await user.press("Move now");
  await user.told("Thinking for O");
  await user.page.keyboard.press("m");
  await user.told("X to move");
  assert.equal((await user.mainLine()).length, 2);
  await user.press("Undo");
  await user.sees("x3o/6/7/8/o7x/8/7/6/x3o x 0 1");
});

scenario("the keyboard alone plays a move", {}, async (user) => {
  await user.newGame("Symple", "Two players", { Board: "3×3" });
  await user.page.getByRole("application").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await user.page.keyboard.press(key);
  await user.page.getByText("a3, White stone").waitFor();
  await user.page.getByLabel("Type a move").fill("C1");
  await user.page.keyboard.press("Enter");
  await user.sees("w2/3/2b w 6");
});
