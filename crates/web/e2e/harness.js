// A real server on loopback, and a real Chromium to look at it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** How long to wait for something that should take a moment, on a machine that may be busy. */
export const PATIENCE_MS = 60_000;

const SIXFOLD =
  process.env.SIXFOLD ?? fileURLToPath(new URL("../../../target/debug/sixfold", import.meta.url));

export async function startServer(options = [], address = "127.0.0.1:0") {
  const child = spawn(SIXFOLD, ["serve", "--listen", address, "--workers", "1", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill("SIGKILL"));
  const url = await new Promise((resolve, reject) => {
    const log = [];
    createInterface({ input: child.stderr }).on("line", (line) => {
      log.push(line);
      if (line.includes('"listening"')) resolve(JSON.parse(line).url);
    });
    exited.then(() => reject(new Error(`the server ended: ${log.join("\n")}`)), reject);
  });
  const call = async (rpc, request, signal) => {
    const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(request)];
    const reply = await fetch(`${url}/sixfold.v1.${rpc}`, {
      method: "POST",
      headers,
      body,
      signal,
    });
    return reply.json();
  };
  return {
    url,
    call,
    /** Nothing if the setup is refused. */
    describe: async (setup) => (await call("RulesService/Describe", { setup })).state,
    address: new URL(url).host,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
    /** The sum of the series whose names begin with `sixfold_` and `name`. */
    async metric(name) {
      const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
      const series = lines.filter((line) => line.startsWith(`sixfold_${name}`));
      if (series.length === 0) throw new Error(`there is no metric ${name}`);
      return series.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
    },
  };
}

export function startBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export async function eventually(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
