import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";
import { LEVEL_1, PHONE } from "./user.js";

/** Plays turns until the game is over, and returns the verdict. */
async function playOut(user, you, takeTurn) {
  for (;;) {
    await user.told(`${you} to move|wins|Draw`);
    const [prompt] = await user.texts(".prompt");
    if (/wins|Draw/.test(prompt)) return prompt;
    const before = await user.position();
    await takeTurn(prompt);
    await eventually("the turn is played", async () => (await user.position()) !== before);
  }
}

async function checkEnd(user, server, verdict) {
  const state = await server.describe({ position: await user.position() });
  const shown = (await user.texts(".score")).map((score) => Number(score.replace("−", "-")));
  assert.deepEqual(shown, [state.firstScore, state.secondScore]);
  assert.ok(state.result, verdict);
  const marker = { OUTCOME_FIRST_WINS: "1-0", OUTCOME_SECOND_WINS: "0-1" }[state.result];
  assert.ok((await user.shared("PGN")).endsWith(`${marker ?? "1/2-1/2"}\n`));
}

scenario("a whole game of Hexxagon against the engine", {}, async (user, { server }) => {
  await user.newGame("Hexxagon", "Against the engine", { ...LEVEL_1, Layout: "Classic" });
  const verdict = await playOut(user, "X", async (prompt) => {
    if (prompt.includes("No stone can move")) return user.press("Pass");
    const gain = ({ kind, flips = [] }) => 2 * flips.length + (kind.endsWith("CLONE") ? 3 : 0);
    const { flipMoves } = await server.describe({ position: await user.position() });
    const [greedy] = flipMoves.sort((one, other) => gain(other) - gain(one));
    await user.click(...greedy.move.match(/[a-z]\d+/g));
  });
  await checkEnd(user, server, verdict);

  await user.newGame("Ataxx", "Two players");
  await user.press("New game");
  await user.choose("Hexxagon");
  await user.choose("Against the engine");
  await user.finds("select", "Level");
  assert.deepEqual(
    [await user.value("Layout"), await user.value("Level")],
    ["Classic", LEVEL_1.Level],
  );
});

scenario(
  "a whole game of Hexsymple as Black, on a phone",
  { viewport: PHONE },
  async (user, { server }) => {
    await user.newGame("Hexsymple", "Against the engine", {
      ...LEVEL_1,
      Board: "Base 3",
      "You play": "Black",
    });
    const verdict = await playOut(user, "Black", async () => {
      const position = await user.position();
      const { playable, placements = [], second } = await server.describe({ position });
      const growth = playable.find((cell) => !placements.includes(cell));
      await user.click((second.groups < 2 ? placements[0] : growth) ?? playable[0]);
      const begun = async () => (await user.marked("pending")).length > 0;
      await eventually(
        "the stone is down",
        async () => (await begun()) || (await user.position()) !== position,
      );
      if (await begun()) await user.press("Finish turn");
    });
    await checkEnd(user, server, verdict);
  },
);

scenario("a balance turn is built stone by stone", {}, async (user) => {
  await user.newGame("Hexsymple", "Two players", { Board: "Base 4", Penalty: "4" });
  await user.click("a1", "g7", "d4", "g4", "d1", "f7");
  await user.told("Balance turn");
  assert.deepEqual(await user.marked("forbidden"), ["f6", "g6"]);
  assert.deepEqual([await user.marked("grown"), await user.marked("growing")], [["g7"], ["g4"]]);
  await user.click("g6");
  await user.finds(".objection", /g6/);

  await user.click("f7", "f6", "f3");
  await eventually("both stones are down", async () => (await user.marked("pending")).length === 2);
  // A half-built turn outlasts a look at an earlier position, and a reload.
  await user.keys("ArrowLeft");
  await user.reload();
  await user.keys("ArrowRight");
  await user.told("Balance turn");
  await user.click("a4");
  await user.hasMainLine("a1 g7 d4 g4 d1 f3,f6+a4");
  assert.deepEqual(await user.texts(".sum"), [
    "3 stones − 4 × 3 groups",
    "5 stones − 4 × 3 groups",
  ]);

  await user.press("Learn");
  await user.finds(".rules", /costs 4\./);
  await user.keys("Escape");
  await user.settled();
});

scenario("targets, flips, refusals and hints", {}, async (user) => {
  await user.newGame("Ataxx", "Two players", { "A blocked side": "Passes" });
  await user.click("d4");
  await user.told("d4 touches no stone of x");
  await user.click("a7");
  await user.told("clone");
  assert.deepEqual(await user.marked("clone"), ["b7", "a6", "b6"]);
  assert.equal((await user.marked("jump")).length, 5);
  await user.click("a5", "a1", "a3", "a4");
  await user.finds('[data-stone="a3"] .first.turning-up');
  await user.press("Hint");
  await user.finds(".best circle");
  await user.keys("Escape");
  await user.misses(".best");

  await user.open("xoo4/ooo4/ooo4/7/7/7/7 x 0 1");
  await user.press("Hint");
  await user.told("Hint: pass");
  await user.press("Pass", 2);
  await user.told("O to move");
  assert.deepEqual(await user.mainLine(), ["0000"]);
});

scenario(
  "the keyboard plays, and keeps its place while the other side uses the mouse",
  {},
  async (user) => {
    await user.newGame("Symple", "Two players", { Board: "3×3" });
    await user.page.focus(".board-frame");
    await user.keys("ArrowUp", "ArrowLeft", "Enter");
    await user.finds("[aria-live]", /a3, White stone/);
    await user.click("c1");
    await user.told("White to move");
    await user.keys("ArrowRight", "ArrowRight", "Enter");
    await user.told("Black to move");
    await user.type("A1");
    await user.sees("w1w/3/b1b w 6");
  },
);
