import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratch } from "./harness.js";
import { LIVE, scenario } from "./scenario.js";

const MARKUP = "<img src=x><b>bold</b>";
const STUDY = `[Black "${MARKUP}"]\n[Blocked "fill"]\n\n1. b6 { ${MARKUP} } (1. a6 a2) f6 *\n`;

let files = 0;
async function load(user, content) {
  const path = join(scratch, `file-${files++}`);
  writeFileSync(path, content);
  await user.finds("input[type=file]");
  await (await user.page.$("input[type=file]")).uploadFile(path);
}

scenario("names and comments stay text, through a link and a reload", {}, async (user) => {
  await user.open(STUDY);
  await user.point(".variation .move", /a2/);
  await user.sees("x5o/x6/7/7/7/o6/o5x x 0 2");
  const pgn = await user.shared("PGN");

  await user.arrive(await user.shared("Link"));
  await user.sees("x5o/x6/7/7/7/o6/o5x x 0 2");
  assert.equal(await user.shared("PGN"), pgn);
  assert.equal(await user.count("bdi, .comment", MARKUP), 2);
  assert.equal(await user.count("main img"), 0);

  await user.click("f2");
  await user.told("O to move");
  await user.reload();
  await user.sees("x5o/x6/7/7/7/o4x1/o5x o 0 2");
  await user.press("Learn");
  await user.finds(".rules", /vacant cells count for your opponent/);
});

scenario(
  "a file is decoded, and its games are numbered, the bad ones with their line",
  {},
  async (user) => {
    await user.press("Open");
    await load(user, Buffer.from("PK\x03\x04\0\0", "latin1"));
    await user.finds(".problem", /It seems to be a workbook/);
    await load(user, Buffer.from(`\ufeff${STUDY}\n[Black "Bad"]\n1. d4 *\n\nf2 *`, "utf16le"));
    await user.finds(".games li", /^2\.Line 7: move 1/);
    await user.point(".games li", /^3\..*1 turn/);
    await user.sees("x5o/7/7/7/7/5x1/o5x o 0 1");

    await user.press("Open");
    await load(user, gzipSync(Buffer.from('[Black "Renée"]\n1. g2 *', "latin1")));
    await user.sees("x5o/7/7/7/7/6x/o5x o 0 1");
    assert.match(await user.shared("PGN"), /Black "Renée"/);
  },
);

scenario("what a text leaves out comes from the board or the dialog", {}, async (user) => {
  await user.open("a2 a4");
  await user.sees("xx1oo/6/7/8/o7x/8/7/6/x3o x 0 2");
  await user.paste("b6 f6");
  await user.finds(".problem", /read as Hexxagon/);

  await user.fill("Position, diagram or record", "w . .\n. b .\n. . .");
  await user.press("Open");
  await user.finds(".problem", /does not say whose turn/);
  await user.select({ "Side to move": "Black" });
  await user.press("Open");
  await user.sees("w2/1b1/3 b 6");

  const second = "x5o/7/7/3-3/7/7/o5x o 3 9";
  await user.paste(`x5o/7/7/7/7/7/o5x x 0 1; D1 16\n${second}; D1 16`);
  await user.point(".games li:nth-child(2) button");
  await user.sees(second);
});

scenario("PGN and a picture without the engine's marks are saved", LIVE, async (user) => {
  await user.click("a2");
  await user.told("O to move");
  await user.finds(".best");
  await user.press("Share");
  assert.match(await user.saved("Save PGN"), /Variant "hexxagon".*1\. a2 \*/s);
  const picture = await user.saved("Save picture (SVG)");
  assert.match(picture, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*stop-color="rgb/);
  assert.equal(picture.match(/data-stone/g).length, 7);
  assert.doesNotMatch(picture, /data-move/);
});

scenario("cells have AbstractPlay's names on request", {}, async (user) => {
  await user.paste("a1-b1 a5-b6", { Game: "Hexxagon" });
  await user.finds(".note", /Sixfold's were assumed/);
  await user.select({ "Cell names": "AbstractPlay" });
  await user.misses(".games");
  await user.press("Open");
  await user.sees("x3o/6/7/8/o7x/8/7/x4o/x3o x 0 2");

  await user.hasMainLine("b1 b6");
  await user.type("i9");
  await user.told("i9 is not on the board");
  await user.type("a5");
  await user.told("a5 is occupied");
  await user.type("i1^g3");
  await user.hasMainLine("b1 b6 i1^g3");
  assert.equal(await user.movetext(), "1. h4 h9 2. a1c3 *");
});
