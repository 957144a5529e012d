// Nothing moves under the pointer.

import assert from "node:assert/strict";
import { eventually, sleep } from "./harness.js";
import { LIVE, scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./user.js";

const SCREENS = {
  "a desktop": DESKTOP,
  "360 px": PHONE,
  "320 px": { ...PHONE, width: 320, height: 568 },
  "a phone on its side": { ...PHONE, width: 667, height: 340 },
};

/** Runs in the page. Notes every place that each control has, and every label that is cut off. */
function watchLayout() {
  const parts =
    ".board-frame, .actions .button, .masthead .button, .panel, .panel :is(header, footer) .button";
  const labels = ".button .label, .sum, .masthead p strong, .select span, .choice span, th";
  window.seen = { places: new Set(), cut: new Set() };
  const look = () => {
    const places = [...document.querySelectorAll(parts)].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const isFixed = getComputedStyle(part.closest(".table") ?? part).position === "fixed";
      const scrolled = (isFixed ? 0 : scrollY) + (part.closest("aside")?.scrollTop ?? 0);
      return [x, y + scrolled, width, height].map(Math.round).join();
    });
    seen.places.add(places.join(" "));
    for (const label of document.querySelectorAll(labels)) {
      const box = label.closest(".button, .sum, p, label, th");
      if (label.offsetWidth > 1 && box.scrollWidth > box.clientWidth + 1)
        seen.cut.add(label.textContent);
    }
    if (document.documentElement.scrollWidth > innerWidth) seen.cut.add("the page");
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  look();
}

scenario(
  "every control keeps its place and its label, on every screen",
  { viewport: PHONE },
  async (user) => {
    await user.newGame("Hexsymple", "Two players", { Board: "Base 4", Penalty: "12" });
    await user.choose("Live analysis");
    await user.choose("Place or grow");
    await user.type("a1 g7 d4 g4 d1");
    await user.hasTurns(5);
    await user.select({ Effort: "Quick" });
    await user.press("Review game");
    await user.finds(".graph");
    await user.page.evaluate(watchLayout);
    await user.finds(".accuracy", /%/);
    for (const [name, screen] of Object.entries(SCREENS)) {
      const places = await user.page.evaluate(() => [...seen.places]);
      assert.equal(places.length, 1, `before ${name}:\n${places.join("\n")}`);
      await user.page.setViewport({ ...screen, hasTouch: true });
      await user.page.evaluate(() => seen.places.clear());
      await user.click("f7", "f3");
      await eventually("both are down", async () => (await user.marked("pending")).length === 2);
      await user.told("Balance turn");
      await user.click("g6");
      await user.finds(".objection");
      await user.press("End turn");
      await user.finds(".lines em", "Grow");
      await user.press("Take back");
      await user.hasTurns(5);
      const [, , width, height] = await user.query(".board", undefined, ([it]) =>
        Object.values(it.getBoundingClientRect().toJSON()),
      );
      assert.ok(width >= 290 && height <= screen.height, `${name}: ${width} by ${height}`);
    }
    const { places, cut } = await user.page.evaluate(() => ({
      places: [...seen.places],
      cut: [...seen.cut],
    }));
    assert.deepEqual([places.length, cut], [1, []]);
    await user.finds(".switches small", /best placement/);
  },
);

scenario("a double click is one click", {}, async (user) => {
  await user.press("New game", 2);
  await user.choose("Hexsymple");
  await user.choose("Two players");
  await user.select({ Board: "Base 4" });
  // Its second half lands on the board.
  await user.confirm("Start", 2);
  for (const cell of ["a1", "g7", "d4", "f7"]) {
    await user.settled();
    await user.point(`[data-cell="${cell}"]`, undefined, 2);
  }
  await user.press("End turn", 2);
  await user.hasMainLine("a1 g7 d4 f7");
  await user.click("a2");
  await user.press("Finish turn", 2);
  await user.hasTurns(5);
  await user.press("Resign", 2);
  await user.confirm("Play on");
  await user.told("Black to move");
});

scenario("a line holds still under the pointer, and previews its own score", LIVE, async (user) => {
  await user.finds(".lines li:nth-child(3) button");
  await user.page.mouse.move(...(await user.locate(".lines li:nth-child(2) button")));
  await user.finds(".lines [aria-pressed=true]");
  const [lines, [effort]] = [
    await user.texts(".lines li"),
    await user.texts(".analysis header div > small"),
  ];
  // A new search begins at depth 1, with other lines.
  await user.query("button", "Deeper", ([button]) => button.click());
  await eventually(
    "the search goes on",
    async () => (await user.texts(".analysis header div > small"))[0] !== effort,
  );
  await sleep(300);
  assert.deepEqual(await user.texts(".lines li"), lines);

  const [move] = await user.attributes(".lines [aria-pressed=true]", "title");
  await eventually("the line shows", async () => (await user.position()).includes(" o "));
  assert.deepEqual(await user.texts(".score"), [move.length > 2 ? "3" : "4", "3"]);
  await user.point(".lines [aria-pressed=true]");
  await user.hasMainLine(move);
});

scenario(
  "a finger first magnifies small cells, and first previews a line",
  { viewport: PHONE },
  async (user) => {
    await user.newGame("Hexsymple", "Analysis");
    const cellWidth = () =>
      user.query('[data-cell="j10"]', undefined, ([it]) => it.getBoundingClientRect().width);
    await user.click("j10");
    await user.finds(".zoomed");
    assert.ok((await cellWidth()) > 36);
    await user.point(".player");
    await user.misses(".zoomed");
    await user.click("j10");
    await user.finds(".zoomed");
    await user.click("j11");
    await user.hasMainLine("j11");
    assert.ok((await cellWidth()) < 20);

    await user.choose("Live analysis");
    await user.point(".lines button");
    await user.finds(".lines [aria-pressed=true]");
    const [move] = await user.attributes(".lines [aria-pressed=true]", "title");
    assert.deepEqual(await user.mainLine(), ["j11"]);
    // Any sooner, the two taps would be a double click.
    await sleep(600);
    await user.point(".lines [aria-pressed=true]");
    await user.hasMainLine(`j11 ${move}`);
  },
);
