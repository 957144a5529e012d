// The board at other addresses: behind TLS and a prefix, on plain HTTP, and in another site's frame.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { PLAIN_HOST } from "./browser.js";
import { eventually, startServer } from "./harness.js";
import { listen } from "./proxy.js";
import { scenario } from "./scenario.js";
import { LEVEL_1 } from "./user.js";

scenario(
  "it works behind TLS and under a path prefix",
  { proxy: { tls: true, prefix: "/games/sixfold" } },
  async (user, { url }) => {
    await user.newGame("Hexxagon", "Against the engine", LEVEL_1);
    await user.click("a2");
    await user.hasTurns(2);
    await user.press("Hint");
    await user.finds(".best");
    assert.ok((await user.shared("Link")).startsWith(`${url}#v2=`));
    const [, embedded] = (await user.shared("Embed")).match(/src="(.*?)"/);
    assert.ok(embedded.startsWith(`${url}embed#v2=`));
    await user.page.goto(embedded);
    await user.finds(".embed .caption", /^1…/);
  },
);

scenario("Copy fills the clipboard on plain HTTP", {}, async (user, { url }) => {
  await user.arrive(url.replace("127.0.0.1", PLAIN_HOST));
  assert.equal(await user.page.evaluate(() => isSecureContext), false);
  await user.click("a2");
  await user.hasMainLine("a2");
  await user.press("Share");
  await user.press("Copy");
  await user.finds("button", "Copied");
  const link = await user.value("Link");
  await user.confirm("Close");

  await user.press("Open");
  await user.point("textarea");
  await user.page.keyboard.down("Control");
  await user.keys("v");
  await user.page.keyboard.up("Control");
  await eventually(
    "it is pasted",
    async () => (await user.value("Position, diagram or record")) === link,
  );
});

scenario(
  "one tag puts a board on a site that the server allows, and on no other",
  {},
  async (user, { t }) => {
    let tag = "";
    const site = await listen(
      createServer((_, response) => {
        response.writeHead(200, { "content-type": "text/html" });
        response.end(
          `<!doctype html><body style="margin: 0">${tag}<style>iframe { border: 0 }</style>`,
        );
      }),
    );
    t.after(site.stop);
    const allowed = `http://127.0.0.1:${site.port}`;
    const server = await startServer(["--embed-origin", allowed]);
    t.after(server.stop);
    await user.arrive(server.url);
    await user.open("a2 { Mine. } a4");
    const toRead = await user.shared("Embed");
    const enter = async (origin, given) => {
      tag = given;
      await user.page.goto("about:blank");
      await user.page.goto(origin);
      [user.frame] = user.page.mainFrame().childFrames();
    };

    await enter(allowed, toRead);
    await user.click("b1");
    await user.press("Previous move");
    await user.finds(".caption", /1\. a2 Mine\./);
    await user.press("End of the line");
    await user.sees("xx1oo/6/7/8/o7x/8/7/6/x3o x 0 2");

    await enter(
      allowed,
      `<iframe src="${server.url}/embed#game=hexxagon&amp;text=a2+a4&amp;play=1" width="400" height="600"></iframe>`,
    );
    await user.click("b1");
    await user.finds('.board[data-position$=" 3"]');
    assert.equal(
      await user.frame.evaluate(
        () => Object.keys(localStorage).filter((key) => key.includes("game")).length,
      ),
      1,
    );

    // The page has loaded, and with it any frame that was let in.
    await enter(`http://${PLAIN_HOST}:${site.port}`, toRead);
    assert.equal(await user.count("#app").catch(() => 0), 0);
    user.complaints = user.complaints.filter((text) => !text.includes("frame-ancestors"));
  },
);
