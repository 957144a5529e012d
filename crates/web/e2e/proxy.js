// A proxy in front of a server, on loopback. It can speak TLS, add a path prefix and spoil calls.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { sleep } from "./harness.js";

function selfSigned() {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const pem = execFileSync("openssl", [...request.split(" "), "-keyout", "-"], { stdio: "pipe" });
  return { key: pem, cert: pem };
}

/**
 * `fate` decides on each call by its RPC's name: milliseconds of delay, a promise to wait for, "fail",
 * or "cut" to break off the reply.
 */
export async function startProxy(server, { tls = false, prefix = "" } = {}) {
  const proxy = { fate: () => 0 };
  const forward = async (request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    const { method, headers, url } = request;
    const fate = method === "POST" ? proxy.fate(url.split("/").at(-1)) : 0;
    if (fate === "fail") return response.writeHead(503).end();
    await (typeof fate === "number" ? sleep(fate) : fate);
    if (response.destroyed) return;
    const onward = http.request(server.url + url.slice(prefix.length), { method, headers });
    onward.on("response", (reply) => {
      response.writeHead(reply.statusCode, reply.headers);
      reply.on("error", () => response.destroy());
      if (fate === "cut")
        reply.once("data", (part) => response.write(part.subarray(0, 3), () => response.destroy()));
      else reply.pipe(response);
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  };
  const listener = tls ? https.createServer(selfSigned(), forward) : http.createServer(forward);
  const { port, stop } = await listen(listener);
  return Object.assign(proxy, { url: `http${tls ? "s" : ""}://127.0.0.1:${port}${prefix}`, stop });
}

export async function listen(listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    listener.close();
    listener.closeAllConnections();
  };
  return { port: listener.address().port, stop };
}
