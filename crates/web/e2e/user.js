// What a person does with the board, in the words of its labels.

import { PATIENCE_MS } from "./harness.js";

export class User {
  /** Script errors, breaches of the content security policy, and requests to other hosts. */
  complaints = [];

  /** Opens `url` in a browser profile of its own. */
  static async visit(browser, url, options = {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const user = Object.assign(new User(), { context, page: await context.newPage() });
    user.page.on("pageerror", (error) => user.complaints.push(error.message));
    user.page.on("console", (message) => {
      if (/Content Security|Trusted/.test(message.text())) user.complaints.push(message.text());
    });
    user.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin)
        user.complaints.push(request.url());
    });
    await user.page.goto(url);
    return user;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  async press(name) {
    await this.button(name).click();
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).first().check();
  }

  async select(choices) {
    for (const [name, label] of Object.entries(choices)) {
      await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
    }
  }

  async newGame(game, players, choices = {}) {
    await this.press("New game");
    await this.choose(game);
    await this.choose(players);
    await this.select(choices);
    await this.page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
    await this.settled();
  }

  async paste(text, choices = {}) {
    await this.press("Open");
    await this.page.getByLabel("Position, diagram or record").fill(text);
    await this.select(choices);
    await this.press("Open");
  }

  /** Clicks with the mouse itself, which is much faster than a locator's checks. */
  async click(...cells) {
    for (const cell of cells) {
      const box = await this.page.locator(`[data-cell="${cell}"]`).boundingBox();
      await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
  }

  async settled() {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  /** Waits until the prompt below the board says this. */
  async told(hasText) {
    await this.page.locator("main[aria-busy=false] .prompt", { hasText }).waitFor();
  }

  async sees(position) {
    await this.page.locator(`.board[data-position="${position}"]`).waitFor();
  }

  position() {
    return this.page.locator(".board").getAttribute("data-position");
  }

  /** The cells that carry a mark, such as `jump` or `forbidden`. */
  marked(mark) {
    const tiles = this.page.locator(`.tiles .${mark}`);
    return tiles.evaluateAll((tiles) => tiles.map((tile) => tile.dataset.cell));
  }

  mainLine() {
    const moves = this.page.locator(".move-list > .move");
    return moves.evaluateAll((moves) => moves.map((move) => move.title));
  }

  /** The text of one of the share dialog's fields. */
  async shared(label) {
    await this.press("Share");
    await this.page.locator("button:enabled", { hasText: "Save PGN" }).waitFor();
    const text = await this.page.getByLabel(label, { exact: true }).inputValue();
    await this.press("Close");
    return text;
  }
}
