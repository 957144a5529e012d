import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, scratch, startServer } from "./harness.js";
import { scenario } from "./scenario.js";
import { LEVEL_1 } from "./user.js";

scenario(
  "a lost server is reported, and the game goes on with it",
  { flags: [] },
  async (user, { server, t }) => {
    await user.newGame("Hexxagon", "Against the engine", LEVEL_1);
    await server.stop();
    await user.click("a2");
    await user.finds(".banner", /The server cannot be reached/);

    t.after((await startServer([], server.address)).stop);
    await user.hasTurns(2);
    await user.misses(".banner");
  },
);

scenario(
  "a server that freezes in a search is reported",
  { flags: [] },
  async (user, { server }) => {
    await user.newGame("Hexxagon", "Against the engine", { Level: "10 (full strength)" });
    await user.click("a2");
    await user.told("Thinking");
    server.signal("SIGSTOP");
    await user.told("Waiting for the server");
    server.signal("SIGCONT");
    await user.hasTurns(2);
  },
);

scenario(
  "a busy server is reported, and tried again",
  { flags: ["--max-queue", "0"] },
  async (user, { server }) => {
    await user.newGame("Hexxagon", "Against the engine", LEVEL_1);
    const isRunning = async (count) => (await server.metric("busy_workers")) === count;
    await eventually("the worker is free", () => isRunning(0));
    const rival = new AbortController();
    server
      .call("AnalysisService/Analyze", { limits: { time: "120s" } }, rival.signal)
      .catch(() => {});
    await eventually("the worker is taken", () => isRunning(1));
    await user.click("a2");
    await user.finds(".banner", /The server is busy/);
    rival.abort();
    await user.hasTurns(2);
  },
);

const TOKEN = "a-token-for-the-browser-tests";
const tokenFile = join(scratch, "tokens");
writeFileSync(tokenFile, TOKEN);

scenario(
  "a token is asked for once, and in a dialog too",
  { flags: [] },
  async (user, { server, t }) => {
    const offer = async (token) => {
      await user.fill("Token", token);
      await user.press("Connect");
    };
    await user.settled();
    await server.stop();
    t.after((await startServer(["--token-file", tokenFile], server.address)).stop);
    await user.paste("a2 a4");
    await user.finds(".banner", /This server wants a token/);
    await offer("wrong");
    await user.finds(".banner", /That token was not accepted/);
    await offer(TOKEN);
    await user.hasMainLine("a2 a4");
    await user.reload();
    await user.hasMainLine("a2 a4");
  },
);

scenario(
  "a game that the server refuses is no dead end",
  { flags: ["--max-moves", "1"] },
  async (user) => {
    await user.click("a2", "a4");
    await user.finds(".banner", /cap of 1/);
    await user.page.reload();
    await user.press("New game");
    await user.sees("x3o/6/7/8/o7x/8/7/6/x3o x 0 1");
  },
);
