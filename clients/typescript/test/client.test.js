// The installed package, against $SIXFOLD_URL: a server with a token, a queue and messages of 16 KiB.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";
import { Code, Sixfold, StopReason } from "sixfold";

const { SIXFOLD_URL: url, SIXFOLD_TOKEN: token } = process.env;
const client = new Sixfold(url, { token, onRetry: assert.fail });

async function all(stream) {
  const values = [];
  for await (const value of stream) values.push(value);
  return values;
}

test("plain values reach their fields, and replies can be sent back", async () => {
  const setup = { game: "symple", size: 3, moves: ["b2"] };
  const { explanation } = await client.analyze({
    setup,
    limits: { nodes: 50 },
    options: { explain: true },
  });
  const svg = await client.render({ setup, ownership: explanation.ownership });
  assert.equal(svg.match(/class="owner /g).length, 9);
  assert.equal((await client.analyze({ limits: { time: 0.01 } })).stop, StopReason.TIME);
  const text = await client.readText(Buffer.from("\ufeffb6 (a6) g6", "utf16le"));
  const { games } = await client.parseRecord({ text });
  assert.match(await client.writeRecord({ games }), /1\. b6 \( 1\. a6 \)/);
  await assert.rejects(client.analyze({ moves: ["a2"] }), /AnalyzeRequest has no field "moves"/);
});

test("refusals are exceptions, and are not repeated", async () => {
  const illegal = { name: "SixfoldError", field: "setup.moves[1]", reason: "ILLEGAL_MOVE" };
  await assert.rejects(client.review({ setup: { moves: ["a2", "e5"] } }), illegal);
  await assert.rejects(new Sixfold(url).listGames(), { code: Code.Unauthenticated });
  await assert.rejects(
    client.describe({ setup: { position: "x".repeat(20_000) } }),
    /max-message-size/,
  );
  await assert.rejects(client.listGames({ signal: AbortSignal.abort() }), { code: Code.Canceled });
});

test("leaving a stream stops its search", async () => {
  for await (const _ of client.streamAnalysis({ limits: { time: 200 } })) break;
  // The server has one worker.
  assert.ok((await client.analyze({ limits: { nodes: 7 } }, { timeoutMs: 20_000 })).bestMove);
});

test("a connection that breaks is made again, but only so often", async (t) => {
  let cuts = 3;
  const network = createServer((caller) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [caller, server]) socket.on("error", () => {}).unref();
    if (cuts-- > 0) server.once("data", (start) => caller.end(start.subarray(0, -8)));
    else server.pipe(caller);
    caller.pipe(server);
  });
  await once(network.listen(0, "127.0.0.1"), "listening");
  t.after(() => network.close());
  const onRetry = t.mock.fn();
  const shaky = new Sixfold(`127.0.0.1:${network.address().port}`, { token, retries: 1, onRetry });
  await assert.rejects(shaky.listGames(), { code: Code.Unavailable });
  const game = { setup: { moves: ["a2", "a4"] }, limits: { depth: 1 } };
  assert.deepEqual(await shaky.review(game), await client.review(game));
  assert.equal(onRetry.mock.callCount(), 2);
});

test("a job goes in parts and is found again", async () => {
  const positions = Array.from({ length: 500 }, (_, at) => `x5o/7/7/7/7/7/o5x x 0 ${at + 1}`);
  const items = positions.map((position) => ({ setup: { position }, limits: { nodes: 1 } }));
  const { id } = await client.jobs.submit(items);
  const results = await all(client.jobs.results(id));
  assert.deepEqual(
    results.map(({ id, outcome }) => [Number(id), outcome.value.position]),
    [...positions.entries()],
  );
  assert.equal((await client.jobs.submit(items)).id, id);
  assert.notEqual((await client.jobs.submit([...items.slice(0, -1), items[0]])).id, id);
  assert.ok((await client.jobs.list()).some((job) => job.id === id));
  await client.jobs.delete(id);
  await assert.rejects(client.jobs.get(id), { code: Code.NotFound });
});

test("a cancelled job does not pass for a whole one", async () => {
  const { id } = await client.jobs.submit([{ limits: { time: 3 } }]);
  await client.jobs.cancel(id);
  await assert.rejects(all(client.jobs.results(id)), /after 0 of 1/);
});
