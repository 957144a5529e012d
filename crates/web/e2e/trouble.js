import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually, startServer } from "./harness.js";
import { scenario } from "./scenario.js";

scenario(
  "a lost server is reported, and the game goes on with it",
  { flags: [] },
  async (user, server, t) => {
    await user.newGame("Hexxagon", "Against the engine", { Level: "1 (beginner)" });
    await server.stop();
    await user.click("a2");
    await user.page.getByText("The server cannot be reached").waitFor();

    t.after((await startServer([], server.address)).stop);
    await eventually("the engine has replied", async () => (await user.mainLine()).length === 2);
    await user.page.getByRole("alert").waitFor({ state: "detached" });
  },
);

scenario(
  "a busy server is reported, and tried again",
  { flags: ["--max-queue", "0"] },
  async (user, server) => {
    await user.newGame("Hexxagon", "Against the engine", { Level: "1 (beginner)" });
    const isRunning = async (count) => (await server.metric("busy_workers")) === count;
    await eventually("the worker is free", () => isRunning(0));
    const rival = new AbortController();
    server
      .call("AnalysisService/Analyze", { limits: { time: "120s" } }, rival.signal)
      .catch(() => {});
    await eventually("the worker is taken", () => isRunning(1));
    await user.click("a2");
    await user.page.getByText("The server is busy").waitFor();
    rival.abort();
    await eventually("the engine has replied", async () => (await user.mainLine()).length === 2);
  },
);

const TOKEN = "a-token-for-the-browser-tests";
const folder = mkdtempSync(join(tmpdir(), "sixfold-"));
writeFileSync(join(folder, "tokens"), TOKEN);
process.once("exit", () => rmSync(folder, { recursive: true }));

scenario(
  "a server that wants a token asks once",
  { flags: ["--token-file", join(folder, "tokens")] },
  async (user) => {
    const offer = async (token) => {
      await user.page.getByLabel("Token").fill(token);
      await user.press("Connect");
    };
    await user.page.getByText("This server wants a token").waitFor();
    await offer("wrong");
    await user.page.getByText("That token was not accepted").waitFor();
    await offer(TOKEN);
    await user.told("X to move");
    await user.page.reload();
    await user.page.locator(".best circle").waitFor();
  },
);

scenario(
  "a game that the server refuses is no dead end",
  { flags: ["--max-moves", "1"] },
  async (user) => {
    await user.click("a2", "a4");
    await user.page.getByRole("alert").getByText("cap of 1").waitFor();
    await user.page.reload();
    await user.press("New game");
    await user.sees("x3o/6/7/8/o7x/8/7/6/x3o x 0 1");
  },
);
