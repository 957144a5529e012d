// A seeded random walk over every control, against a server that is slow and fails. After each step
// it compares the library with what it was: no move may go, and none may come, unless it was asked for.

import assert from "node:assert/strict";
import { sleep } from "./harness.js";
import { scenario } from "./scenario.js";
import { LEVEL_1 } from "./user.js";

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 200);

const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Home",
  "End",
  "u",
  "h",
  "m",
  "a",
  "Escape",
];
const TEXTS = ['[Variant "ataxx"] b6 f6 (b2) c6 resign', '[FEN "3/4/5/4/3 w 4"] a1 e5 c1 c5'];
/** Controls that take moves away, each with the one that has to bring them back. */
const REMOVERS = { "Delete from here": "Undo", Undo: "Redo", Redo: "Undo", Delete: "Restore" };
const ASKS_FOR_A_TURN = /^(cell|line|typed|m|Move now|Finish turn|End turn|Pass)$/;

function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Runs in the page: what is on the screen, and every line of every game in the library. */
function look() {
  const games = {};
  for (const [key, text] of Object.entries(localStorage)) {
    if (!key.startsWith("sixfold.v2.game.")) continue;
    const { start, tree, end, match, opener } = JSON.parse(text).study;
    const waiting = [[tree[0], []]];
    for (const [node, moves] of waiting) {
      for (const child of node.children) waiting.push([tree[child], [...moves, tree[child].move]]);
    }
    const lines = waiting.map(([, moves]) => moves.join(" "));
    const main = lines[waiting.findIndex(([node]) => node.id === end)];
    games[key] = { start, match, opener, lines, main };
  }
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [
    ...scope.querySelectorAll("button:not([aria-disabled=true]), input, select, .graph"),
  ];
  window.controls = controls.filter((it) => it.type !== "file" && it.type !== "password");
  const nameOf = (it) => {
    if (it.closest(".lines")) return "line";
    if (it.matches(".move")) return "move";
    return it.getAttribute("aria-label") ?? (it.labels?.[0] ?? it).textContent.trim();
  };
  return {
    games,
    controls: window.controls.map(nameOf),
    position: window.position,
    cells: [...scope.querySelectorAll("[data-cell]")].map((it) => it.dataset.cell),
    isSettled: Boolean(document.querySelector("main[aria-busy=false]")),
    presses: window.presses?.splice(0) ?? [],
    listed:
      document.querySelector(".move-list") && document.querySelectorAll(".move-list .move").length,
  };
}

/** Runs in the page. Notes what was on the screen at the moment of each click and key. */
function notePresses() {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  const follow = () => {
    const isPreview = document.querySelector(".lines [aria-pressed=true]");
    if (!isPreview) window.position = document.querySelector(".board")?.dataset.position;
  };
  new MutationObserver(follow).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
  });
  follow();
  window.presses = [];
  const note = ({ detail }) => {
    const isOwnTurn =
      /You/.test(text(".player.moves")) && /Choose a stone|You can/.test(text(".prompt"));
    if (detail < 2) presses.push({ position: window.position, isOwnTurn });
  };
  for (const type of ["click", "keydown"]) addEventListener(type, note, { capture: true });
}

class Walk {
  random = generator(SEED);
  /** Positions in which a turn has been asked for, and not yet given. */
  asked = [];
  story = [];
  counts = { entered: 0, replies: 0, restored: 0 };

  constructor(user, server) {
    Object.assign(this, { user, server });
  }

  pick(options) {
    return options[Math.floor(this.random() * options.length)];
  }

  look() {
    return this.user.page.evaluate(look);
  }

  /** Does something at random, and tells what. */
  async act(before) {
    const { user } = this;
    const [roll, count] = [this.random(), this.random() < 0.25 ? 2 : 1];
    if (roll < 0.01)
      return user.page
        .reload()
        .then(() => user.page.evaluate(notePresses))
        .then(() => "reload");
    if (roll < 0.4 && before.cells.length > 0) {
      const { playable = [], legalMoves = [] } =
        (await this.server.describe({ position: before.position })) ?? {};
      const cells =
        this.pick([...playable, ...legalMoves, this.pick(before.cells)]).match(/[a-z]\d+/g) ?? [];
      for (const cell of cells)
        await this.hit(`document.querySelector('[data-cell="${cell}"]')`, count);
      return "cell";
    }
    if (roll < 0.55 || before.controls.length === 0) {
      const key = this.pick(KEYS);
      await user.page.evaluate(() => document.activeElement.blur());
      await user.keys(key);
      return key;
    }
    return this.operate(before, count);
  }

  /** Each name is as likely as any other, so that a long move list does not crowd out the rest. */
  async operate({ controls, position }, count) {
    const leaving = controls.includes("Close") && this.random() < 0.3;
    const name = leaving
      ? this.pick(controls.filter((it) => /^(Close|Start|Open|Reopen)$/.test(it)))
      : this.pick([...new Set(controls)]);
    const control = `controls[${this.pick(controls.flatMap((it, index) => (it === name ? [index] : [])))}]`;
    const { page } = this.user;
    const choose = `${control}.selectedIndex = Math.floor(${this.random()} * Math.min(${control}.length, 3))`;
    if (await page.evaluate(`${control}.matches("select")`)) {
      await page.evaluate(`${choose}; ${control}.dispatchEvent(new Event("change"))`);
    } else if (name === "Type a move") {
      const { legalMoves = [], placements = [] } = (await this.server.describe({ position })) ?? {};
      await this.user.type(this.pick([...legalMoves, ...placements, "z9"]));
      return "typed";
    } else {
      if (name === "Open" && controls.includes("Close"))
        await this.user.fill("Position, diagram or record", this.pick(TEXTS));
      await this.hit(control, /^(Undo|Redo)$/.test(name) ? 1 : count);
    }
    return name;
  }

  async hit(element, count) {
    const middle = (it) => {
      it?.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it?.getBoundingClientRect() ?? {};
      const at = [Math.round(x + width / 2), Math.round(y + height / 2)];
      return width > 0 && it.contains(document.elementFromPoint(...at)) && at;
    };
    const at = await this.user.page.evaluate(`(${middle})(${element})`);
    if (at) await this.user.hit(at, count);
  }

  async step(before) {
    const action = await this.act(before);
    this.story.push(action);
    await sleep(40 * this.random());
    const after = await this.look();
    for (const { position, isOwnTurn } of ASKS_FOR_A_TURN.test(action) ? after.presses : []) {
      // Hurrying the engine is no request for the user's own turn.
      if (!(isOwnTurn && /^(m|Move now)$/.test(action))) this.asked.push(position);
    }
    const lost = missing(before, after);
    if (lost.length > 0) {
      assert.ok(REMOVERS[action], `${action} lost ${lost}`);
      await this.user.press(REMOVERS[action]);
      const restored = await this.look();
      assert.deepEqual(missing(before, restored), [], `${REMOVERS[action]} did not undo ${action}`);
      this.counts.restored++;
      return restored;
    }
    if (!/^(Undo|Redo|Show .*)$/.test(action)) await this.explainNewMoves(before, after);
    if (after.isSettled) this.asked = this.asked.filter((it) => it === after.position);
    return after;
  }

  /** A new line begins with the engine's turn in its match, or where one was asked for. */
  async explainNewMoves(before, after) {
    for (const [key, { start, match, opener, lines, main }] of Object.entries(after.games)) {
      const known = before.games[key]?.lines;
      for (const line of known ? lines.filter((line) => !known.includes(line)) : []) {
        const moves = line.split(" ").slice(0, -1);
        if (!known.includes(moves.join(" "))) continue;
        const isEngines =
          match.kind === "engine" && (match.engineSide === opener) === (moves.length % 2 === 0);
        // The same step may have moved the end of the main line, before the reply or after it.
        const isAtEnd = before.games[key].main === moves.join(" ") || main.startsWith(line);
        const isReply = isEngines && isAtEnd;
        this.counts[isReply ? "replies" : "entered"]++;
        if (isReply) continue;
        const { position } = await this.server.describe({ ...start, moves });
        assert.ok(this.asked.includes(position), `${line} was played unasked`);
        this.asked = this.asked.filter((it) => it !== position);
      }
    }
  }
}

function missing(before, after) {
  return Object.entries(before.games).flatMap(([key, { lines }]) => {
    return lines
      .filter((line) => !after.games[key]?.lines.includes(line))
      .map((line) => `“${line}”`);
  });
}

scenario(
  `a random walk from seed ${SEED} loses no move and plays none unasked`,
  { proxy: {} },
  async (user, { server, proxy, t }) => {
    const walk = new Walk(user, server);
    const weather = generator(SEED + 1);
    const games = [
      () => user.newGame("Hexxagon", "Against the engine", LEVEL_1),
      () => user.newGame("Hexsymple", "Against the engine", { ...LEVEL_1, Board: "Base 4" }),
      () => user.newGame("Ataxx", "Two players"),
      () => user.newGame("Symple", "Analysis", { Board: "5×5" }),
    ];
    for (const begin of games) {
      proxy.fate = () => 0;
      await user.page.reload();
      await begin();
      await user.page.evaluate(notePresses);
      proxy.fate = () => {
        const roll = weather();
        return roll < 0.02 ? "fail" : roll < 0.03 ? "cut" : roll < 0.2 ? 300 * weather() : 0;
      };
      let seen = await walk.look();
      for (let step = 0; step < STEPS / games.length; step++) {
        seen = await walk.step(seen).catch((failure) => {
          t.diagnostic(`the last steps: ${walk.story.slice(-25).join(", ")}`);
          throw failure;
        });
      }
      await showsEveryMove(user, proxy);
    }
    t.diagnostic(`${new Set(walk.story).size} kinds of step, ${JSON.stringify(walk.counts)}`);
    assert.ok(walk.counts.entered > 0, "the walk entered no move");
  },
);

/** What is stored can be reached: the latest game's list has a button for each of its moves. */
async function showsEveryMove(user, proxy) {
  proxy.fate = () => 0;
  await user.page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await user.reload();
  const { games, listed } = await user.page.evaluate(look);
  const sizes = Object.values(games).map(({ lines }) => lines.length - 1);
  assert.ok(
    listed === null || sizes.length === 0 || sizes.includes(listed),
    `${listed} is none of ${sizes}`,
  );
}
