// A real server on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** How long to wait for something that should take a moment, on a machine that may be busy. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const SIXFOLD =
  process.env.SIXFOLD ?? fileURLToPath(new URL("../../../target/debug/sixfold", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "sixfold-"));
process.once("exit", () => rmSync(scratch, { recursive: true }));

export async function startServer(options = [], address = "127.0.0.1:0") {
  const child = spawn(SIXFOLD, ["serve", "--listen", address, "--workers", "1", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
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
    signal: (name) => child.kill(name),
    async stop() {
      process.off("exit", kill);
      kill();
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

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Gives what `holds` returns, once that is true. */
export async function eventually(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 5; ; pause = Math.min(2 * pause, 100)) {
    const held = await holds();
    if (held) return held;
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(pause);
  }
}
