// Plays, watches an analysis and reads a refusal: node dist/client.js http://127.0.0.1:50051
// Apart from the last two lines, it runs unchanged in a browser.

import { ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { BadRequestSchema } from "./generated/google/rpc/error_details_pb.js";
import { AnalysisService } from "./generated/sixfold/v1/analysis_service_pb.js";
import { RulesService } from "./generated/sixfold/v1/rules_service_pb.js";

async function main(baseUrl: string): Promise<void> {
  // gRPC-Web serves every RPC that a browser can call. Connect serves the unary ones, as JSON.
  const engine = createClient(AnalysisService, createGrpcWebTransport({ baseUrl }));
  const rules = createClient(RulesService, createConnectTransport({ baseUrl }));

  const setup = { game: "hexxagon", moves: ["a2"] };
  setup.moves.push((await engine.chooseMove({ setup, level: 3 })).move);
  const { state } = await rules.describe({ setup });
  console.log(
    `after ${setup.moves.join(" ")}, ${state?.turn} has ${state?.legalMoves.length} moves`,
  );

  // Abort the signal to stop the search.
  const { signal } = new AbortController();
  for await (const { analysis } of engine.streamAnalysis(
    { setup, limits: { depth: 5 } },
    { signal },
  )) {
    console.log(`depth ${analysis?.depth}: ${analysis?.bestMove}`);
  }

  try {
    await rules.describe({ setup: { moves: ["e5"] } });
  } catch (error) {
    const violation = ConnectError.from(error).findDetails(BadRequestSchema)[0]?.fieldViolations[0];
    console.log(`check ${violation?.field}: ${violation?.description}`);
  }
}

declare const process: { argv: string[] };
await main(process.argv[2] ?? "http://127.0.0.1:50051");
