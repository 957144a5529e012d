// An action applies to the position that it was asked for.

import assert from "node:assert/strict";
import { sleep } from "./harness.js";
import { scenario } from "./scenario.js";
import { LEVEL_1 } from "./user.js";

const NEVER = new Promise(() => {});
/** Longer than the engine waits before it plays a move that it already knows. */
const QUIET_MS = 800;

scenario(
  "move now hurries the engine, and never plays the user's turn",
  { proxy: {} },
  async (user, { proxy }) => {
    await user.newGame("Hexxagon", "Against the engine", { Level: "10 (full strength)" });
    // The engine's own search never answers, so only hurrying it can bring a move.
    proxy.fate = (rpc) => (rpc === "StreamAnalysis" ? NEVER : 0);
    await user.click("a2");
    await user.told("Thinking for O");
    await user.press("Move now", 2);
    await user.told("X to move");
    await user.keys("m", "m");
    assert.equal(await user.mayPress("Move now"), false);
    await sleep(QUIET_MS);
    assert.equal((await user.mainLine()).length, 2);
  },
);

scenario(
  "a move that was asked for before a resignation does not come after it",
  { proxy: {} },
  async (user, { proxy }) => {
    await user.newGame("Ataxx", "Two players");
    await user.click("b6");
    await user.told("O to move");
    proxy.fate = (rpc) => (rpc === "ChooseMove" ? NEVER : 0);
    await user.press("Move now");
    await user.told("Thinking");
    await user.press("Resign");
    await user.confirm("Resign");
    await user.told("X wins by resignation");
    proxy.fate = () => 0;
    await user.press("Take back");
    await user.told("O to move");
    assert.deepEqual(await user.mainLine(), ["b6"]);
  },
);

scenario("playing on makes a game of its own", {}, async (user) => {
  await user.newGame("Hexxagon", "Against the engine", LEVEL_1);
  await user.click("a2");
  await user.hasTurns(2);
  await user.press("Resign");
  await user.confirm("Resign");
  await user.newGame(undefined, "Two players");
  await user.told("X to move");
  assert.doesNotMatch(await user.shared("PGN"), /Sixfold|resignation|0-1/);

  await user.reopen(/0–1/);
  await user.keys("Home");
  await user.hasTurns(2);
  await user.finds("button[aria-disabled=true]", "Take back");
  await user.newGame(undefined, "Against the engine", { "You play": "O" });
  await user.hasTurns(1);
  assert.match(await user.shared("PGN"), /White "\?"\]\n\[Black "Sixfold level 1"/);
});

scenario(
  "while an answer is awaited, the page agrees with itself and takes no turn unseen",
  { proxy: {} },
  async (user, { proxy }) => {
    await user.newGame("Hexxagon", "Two players");
    const start = await user.position();
    proxy.fate = () => "fail";
    await user.click("a2");
    await user.finds(".prompt", /Waiting for the server/);
    await user.point('[data-cell="a4"]');
    await user.press("Share");
    await user.finds(".banner", /cannot be reached/);
    await user.keys("Escape");
    await user.finds("main");
    assert.deepEqual([await user.position(), await user.mainLine()], [start, []]);

    await user.press("Share");
    await user.finds(".banner");
    proxy.fate = () => 0;
    await user.finds("button[aria-disabled=false]", "Save PGN");
    await user.confirm("Close");
    await user.hasMainLine("a2");
  },
);

scenario("fast clicks build one turn in their order", { proxy: {} }, async (user, { proxy }) => {
  await user.open("a1 g7 d4 g4 a4 d1", { Game: "Hexsymple", Board: "Base 4" });
  let answer;
  const held = new Promise((resolve) => {
    answer = resolve;
  });
  proxy.fate = () => held;
  // The last one comes after the turn is whole, so it is not for Black, whom nobody has seen to move.
  for (const cell of ["b1", "e5", "b5", "f7"]) await user.point(`[data-cell="${cell}"]`);
  answer();
  await user.hasMainLine("a1 g7 d4 g4 a4 d1 b1,b5,e5");
  await user.told("Black to move");
});
