import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { browser, scenario } from "./scenario.js";
import { User } from "./user.js";

const MARKUP = "<img src=x><b>bold</b>";
const STUDY = `[Black "${MARKUP}"]\n[Blocked "fill"]\n\n1. b6 { ${MARKUP} } (1. a6 a2) f6 *\n`;

scenario("names and comments stay text, through a link and a reload", {}, async (user, _, t) => {
  await user.paste(STUDY);
  await user.page.locator(".variation .move", { hasText: "a2" }).click();
  await user.sees("x5o/x6/7/7/7/o6/o5x x 0 2");
  const pgn = await user.shared("PGN");

  const friend = await User.visit(browser, await user.shared("Link"));
  t.after(() => friend.context.close());
  await friend.sees(await user.position());
  assert.equal(await friend.shared("PGN"), pgn);
  assert.equal(await friend.page.getByText(MARKUP, { exact: true }).count(), 2);
  assert.equal(await friend.page.locator("main img").count(), 0);

  await friend.click("f2");
  await friend.told("O to move");
  await friend.page.reload();
  await friend.sees("x5o/x6/7/7/7/o4x1/o5x o 0 2");
  await friend.page.goto(`${friend.page.url()}#v1=broken`);
  await friend.page.getByText("This link is damaged").waitFor();
  assert.deepEqual(friend.complaints, []);
});

scenario("a file's games are listed, the bad ones with their line", {}, async (user) => {
  await user.press("Open");
  const buffer = Buffer.from(`\ufeff${STUDY}\n[Black "Bad"]\n1. d4 *\n\nf2 *`, "utf16le");
  await user.page.getByLabel("Load a file").setInputFiles({ name: "a.pgn", mimeType: "", buffer });
  await user.page.getByText("Game 2, line 7: move 1").waitFor();
  await user.page.getByRole("button", { name: "1 turn" }).click();
  await user.sees("x5o/7/7/7/7/5x1/o5x o 0 1");

  await user.paste("w . .\n. b .\n. . .");
  await user.page.getByText("does not say whose turn").waitFor();
  await user.select({ Game: "Symple", "Side to move": "Black" });
  await user.press("Open");
  await user.sees("w2/1b1/3 b 6");
  await user.press("Open");
  await user.press("Previous game");
  await user.sees("x5o/7/7/7/7/5x1/o5x o 0 1");
});

scenario("PGN and a picture are saved", {}, async (user) => {
  await user.click("a2");
  await user.told("O to move");
  await user.press("Share");
  const saved = async (name) => {
    const [download] = await Promise.all([user.page.waitForEvent("download"), user.press(name)]);
    return readFile(await download.path(), "utf8");
  };
  assert.match(await saved("Save PGN"), /Variant "hexxagon".*1\. a2 \*/s);
  const picture = await saved("Save picture (SVG)");
  assert.match(picture, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*stop-color="rgb/);
  assert.equal(picture.match(/data-stone/g).length, 7);
});

scenario("a file is decoded as on the command line", {}, async (user) => {
  await user.press("Open");
  const load = (buffer) =>
    user.page.getByLabel("Load a file").setInputFiles({ name: "a", mimeType: "", buffer });
  await load(Buffer.from("PK\x03\x04\0\0", "latin1"));
  await user.page.getByText("It seems to be a workbook").waitFor();
  await load(gzipSync(Buffer.from('[Black "Renée"]\n1. g2 *', "latin1")));
  await user.sees("x5o/7/7/7/7/6x/o5x o 0 1");
  assert.match(await user.shared("PGN"), /Black "Renée"/);
});

scenario("a file of EPD lists its positions", {}, async (user) => {
  const second = "x5o/7/7/3-3/7/7/o5x o 3 9";
  await user.paste(`x5o/7/7/7/7/7/o5x x 0 1; D1 16\n${second}; D1 16`);
  await user.page.getByRole("button", { name: second }).click();
  await user.sees(second);
});

scenario("cells have AbstractPlay's names on request", {}, async (user) => {
  await user.paste("a1-b1 a5-b6", { Game: "Hexxagon" });
  await user.page.getByText("Sixfold's were assumed").waitFor();
  await user.page.getByRole("dialog").getByLabel("Cell names").selectOption("AbstractPlay");
  await user.press("Open");
  await user.sees("x3o/6/7/8/o7x/8/7/x4o/x3o x 0 2");

  const type = async (text) => {
    await user.page.getByLabel("Type a move").fill(text);
    await user.page.keyboard.press("Enter");
  };
  await user.page.locator('.move[title="b6"]').waitFor();
  await type("i9");
  await user.told("i9 is not on the board");
  await type("a5");
  await user.told("a5 is occupied");
  await type("i1^g3");
  await user.sees("4o/6/2x4/8/o7x/8/7/x4o/x3o o 1 2");
  assert.deepEqual(await user.mainLine(), ["b1", "b6", "i1^g3"]);
  assert.match(await user.shared("PGN"), /1\. h4 h9 2\. a1c3/);
});
