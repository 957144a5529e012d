// What a person does with the board, in the words of its labels.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DOWNLOADS } from "./browser.js";
import { eventually } from "./harness.js";

export const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 740, hasTouch: true };
export const LEVEL_1 = { Level: "1 (beginner)" };

/** Runs in the page. The elements within reach whose text or label is `name`, or matches `pattern`. */
function matching(selector, name, pattern) {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll(selector)].filter((element) => {
    const label =
      element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
    if (pattern) return new RegExp(pattern, "s").test(element.textContent);
    return name === null || label.trim() === name;
  });
}

/** Runs in the page, since each question from outside is costly. Gives up after a second. */
function whenTrue(look) {
  return new Promise((resolve) => {
    const check = (isLast) => {
      const seen = look();
      if (!seen && isLast !== true) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve(seen);
    };
    const [observer, timer] = [new MutationObserver(check), setTimeout(check, 1000, true)];
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    check();
  });
}

function expression(selector, text, read, ...rest) {
  const given = [selector, typeof text === "string" ? text : null, text?.source ?? null];
  return `(${read})((${matching})(...${JSON.stringify(given)}), ...${JSON.stringify(rest)})`;
}

export class User {
  /** Script errors, and breaches of the content security policy. */
  complaints = [];

  static async at(browser) {
    const [page] = await browser.pages();
    return new User().use(page);
  }

  use(page) {
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security|Trusted/.test(message.text())) this.complaints.push(message.text());
    });
    return Object.assign(this, { page, frame: page });
  }

  /**
   * Opens `url` as a newcomer. Clearing the storage is much cheaper than a new profile, and live
   * analysis would take the processor from the browser, so it is off unless `stored` says otherwise.
   */
  async arrive(
    url,
    { viewport = DESKTOP, stored = { "sixfold.v1.settings": '{"live":false}' } } = {},
  ) {
    Object.assign(this, { viewport, frame: this.page });
    await this.page.goto(new URL("healthz", url).href);
    await this.page.setViewport(viewport);
    await this.page.evaluate((stored) => {
      sessionStorage.clear();
      localStorage.clear();
      Object.assign(localStorage, stored);
    }, stored);
    await this.page.goto(url);
  }

  /** The same person in another tab. */
  async openTab(url) {
    const tab = Object.assign(new User(), this).use(await this.page.browser().newPage());
    await tab.page.setViewport(this.viewport);
    await tab.page.goto(url);
    return tab;
  }

  /** Gives `read(elements, ...rest)`, which runs in the page. `text` is a name or a RegExp. */
  query(selector, text, read, ...rest) {
    return this.frame.evaluate(expression(selector, text, read, ...rest));
  }

  /** Waits until a query gives something. */
  until(what, ...query) {
    return eventually(what, () =>
      this.frame.evaluate(`(${whenTrue})(() => ${expression(...query)})`),
    );
  }

  count(selector, text) {
    return this.query(selector, text, (found) => found.length);
  }

  texts(selector) {
    return this.query(selector, undefined, (found) => found.map((it) => it.textContent));
  }

  attributes(selector, name) {
    return this.query(
      selector,
      undefined,
      (found, name) => found.map((it) => it.getAttribute(name)),
      name,
    );
  }

  finds(selector, text) {
    return this.until(
      `the page has ${selector} ${text ?? ""}`,
      selector,
      text,
      (found) => found.length,
    );
  }

  misses(selector) {
    return this.until(`${selector} has gone`, selector, undefined, (found) => found.length === 0);
  }

  /** The middle of the first such element, once it is there and in sight. */
  async locate(selector, text) {
    const middle = ([element]) => {
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    };
    return this.until(`the page has ${selector} ${text ?? ""}`, selector, text, middle);
  }

  /** With a finger where the screen takes one, and else with the mouse. */
  async hit([x, y], count = 1) {
    if (!this.viewport.hasTouch) return this.page.mouse.click(x, y, { count });
    for (let tap = 0; tap < count; tap++) await this.page.touchscreen.tap(x, y);
  }

  async point(selector, text, count) {
    await this.hit(await this.locate(selector, text), count);
  }

  press(name, count) {
    return this.point("button:not([aria-disabled=true])", name, count);
  }

  async mayPress(name) {
    return (await this.count("button:not([aria-disabled=true])", name)) > 0;
  }

  /** A radio button or a check box. */
  choose(name) {
    return this.point("input", name);
  }

  async select(choices) {
    const pick = ([select], text) => {
      const index = [...(select?.options ?? [])].findIndex((option) => option.text === text);
      if (index < 0) return false;
      select.selectedIndex = index;
      return select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    for (const [name, text] of Object.entries(choices)) {
      await this.until(`${name} offers ${text}`, "select", name, pick, text);
    }
  }

  /** Replaces a field's text, as pasting does. */
  async fill(name, text) {
    const paste = ([field], text) => {
      field?.focus();
      field?.select();
      return field && document.execCommand("insertText", false, text);
    };
    await this.until(`${name} is filled`, "input, textarea", name, paste, text);
  }

  value(name) {
    return this.query("input, textarea, select", name, ([field]) => field?.value);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async newGame(game, players, choices = {}) {
    await this.press("New game");
    await this.choose(game ?? "Play on from the board");
    await this.choose(players);
    await this.select(choices);
    await this.confirm("Start");
  }

  /** Presses the button that ends a dialog. */
  async confirm(name, count) {
    await this.press(name, count);
    await this.settled();
  }

  async paste(text, choices = {}) {
    await this.press("Open");
    await this.fill("Position, diagram or record", text);
    await this.select(choices);
    await this.press("Open");
  }

  async open(text, choices) {
    await this.paste(text, choices);
    await this.settled();
  }

  /** Waits for each answer, as a person does. */
  async click(...cells) {
    for (const cell of cells) {
      await this.point(`main[aria-busy=false] [data-cell="${cell}"]`);
    }
  }

  async type(moves) {
    await this.fill("Type a move", moves);
    await this.keys("Enter");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** No dialog is open, and the page shows the game as it is. */
  settled() {
    return this.finds("main[aria-busy=false]");
  }

  /** Waits until the prompt below the board says this. */
  told(text) {
    return this.finds("main[aria-busy=false] .prompt", new RegExp(text));
  }

  sees(position) {
    return this.finds(`.board[data-position="${position}"]`);
  }

  async position() {
    return (await this.attributes(".board", "data-position"))[0];
  }

  /** The cells that carry a mark, such as `jump` or `forbidden`. */
  marked(mark) {
    return this.attributes(`.tiles .${mark}`, "data-cell");
  }

  mainLine() {
    return this.attributes(".move-list > .move", "title");
  }

  hasMainLine(moves) {
    const is = (found, moves) => found.map((move) => move.title).join(" ") === moves;
    return this.until(`the main line is ${moves}`, ".move-list > .move", undefined, is, moves);
  }

  hasTurns(count) {
    const are = (found, count) => found.length === count;
    return this.until(`there are ${count} turns`, ".move-list > .move", undefined, are, count);
  }

  /** The text of one of the share dialog's fields. */
  async shared(label) {
    await this.press("Share");
    await this.finds("button[aria-disabled=false]", "Save PGN");
    const text = await this.value(label);
    await this.confirm("Close");
    return text;
  }

  /** The moves of the PGN, on one line. */
  async movetext() {
    return (await this.shared("PGN"))
      .replace(/^\[\w+ .*\]$/gm, "")
      .trim()
      .replace(/\s+/g, " ");
  }

  /** What the library says of each game. */
  async library() {
    await this.press("Games");
    await this.finds("footer .note");
    const rows = await this.texts(".library small");
    await this.confirm("Close");
    return rows;
  }

  async reopen(particulars) {
    await this.press("Games");
    await this.finds(".library small", particulars);
    const row = (await this.texts(".library small")).findIndex((text) => particulars.test(text));
    await this.point(`.library li:nth-child(${row + 1}) button`, "Reopen");
    await this.settled();
  }

  /** The text of the file that a button saves. */
  async saved(button) {
    await this.press(button);
    const path = await eventually("the file is saved", () => {
      const [name, ...others] = readdirSync(DOWNLOADS);
      const path = others.length === 0 && /\.(pgn|svg)$/.test(name) && join(DOWNLOADS, name);
      return path && readFileSync(path).length > 0 && path;
    });
    const text = readFileSync(path, "utf8");
    rmSync(path);
    return text;
  }
}
