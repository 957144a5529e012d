import { Caller, type CallOptions, type ClientOptions } from "./caller.js";
import type { Analysis } from "./generated/sixfold/v1/analysis_pb.js";
import {
  AnalysisService,
  type AnalyzeRequest,
  type ChooseMoveRequest,
  type ChooseMoveResponse,
  type StreamAnalysisRequest,
} from "./generated/sixfold/v1/analysis_service_pb.js";
import { FileService } from "./generated/sixfold/v1/file_service_pb.js";
import type {
  ParseRecordRequest,
  ParseRecordResponse,
  WriteRecordRequest,
} from "./generated/sixfold/v1/record_pb.js";
import type {
  ReviewGameRequest,
  ReviewSummary,
  TurnReview,
} from "./generated/sixfold/v1/review_pb.js";
import {
  type DescribeRequest,
  type ListGamesResponse,
  type RenderRequest,
  RulesService,
} from "./generated/sixfold/v1/rules_service_pb.js";
import type { State } from "./generated/sixfold/v1/state_pb.js";
import type { Input } from "./input.js";
import { Jobs } from "./jobs.js";

const [rules, engine] = [RulesService.method, AnalysisService.method];

/** A game, judged turn by turn. */
export interface Review {
  turns: TurnReview[];
  summary: ReviewSummary;
}

/** Calls one server, or one balancer, from Node.js or a browser. Failures are `SixfoldError`s. */
export class Sixfold {
  readonly jobs: Jobs;
  readonly #caller: Caller;

  constructor(url = "127.0.0.1:50051", options: ClientOptions = {}) {
    this.#caller = new Caller(url, options);
    this.jobs = new Jobs(this.#caller);
  }

  /** The games with their options, and the server's caps. */
  listGames(options?: CallOptions): Promise<ListGamesResponse> {
    return this.#caller.unary(rules.listGames, {}, options);
  }

  /** The cells, scores and legal moves of a position. */
  async describe(request: Input<DescribeRequest>, options?: CallOptions): Promise<State> {
    return (await this.#caller.unary(rules.describe, request, options)).state as State;
  }

  /** A position as SVG, which is safe to put into a page. */
  async render(request: Input<RenderRequest>, options?: CallOptions): Promise<string> {
    return (await this.#caller.unary(rules.render, request, options)).svg;
  }

  /** The text of a file, in whichever encoding it was saved. */
  async readText(content: Uint8Array, options?: CallOptions): Promise<string> {
    return (await this.#caller.unary(FileService.method.readText, { content }, options)).text;
  }

  /** The games of a text. */
  parseRecord(
    request: Input<ParseRecordRequest>,
    options?: CallOptions,
  ): Promise<ParseRecordResponse> {
    return this.#caller.unary(rules.parseRecord, request, options);
  }

  /** Games as PGN. */
  async writeRecord(request: Input<WriteRecordRequest>, options?: CallOptions): Promise<string> {
    return (await this.#caller.unary(rules.writeRecord, request, options)).text;
  }

  /** Searches one position. */
  async analyze(request: Input<AnalyzeRequest>, options?: CallOptions): Promise<Analysis> {
    return (await this.#caller.unary(engine.analyze, request, options)).analysis as Analysis;
  }

  /** Snapshots as the search deepens. Leaving the loop stops it, and a retry begins it anew. */
  async *streamAnalysis(
    request: Input<StreamAnalysisRequest>,
    options?: CallOptions,
  ): AsyncGenerator<Analysis> {
    for await (const reply of this.#caller.stream(engine.streamAnalysis, request, options)) {
      yield reply.analysis as Analysis;
    }
  }

  /** Plays one turn at a level from 1 to 10. */
  chooseMove(
    request: Input<ChooseMoveRequest>,
    options?: CallOptions,
  ): Promise<ChooseMoveResponse> {
    return this.#caller.unary(engine.chooseMove, request, options);
  }

  /** Judges each turn of `setup.moves`. `onTurn` hears of them as they come, and again after a retry. */
  async review(
    request: Input<ReviewGameRequest>,
    { onTurn, ...options }: CallOptions & { onTurn?: (turn: TurnReview) => void } = {},
  ): Promise<Review> {
    const turns = new Map<number, TurnReview>();
    let summary: ReviewSummary | undefined;
    for await (const { item } of this.#caller.stream(engine.reviewGame, request, options)) {
      if (item.case === "summary") summary = item.value;
      if (item.case === "turn") {
        turns.set(item.value.ply, item.value);
        onTurn?.(item.value);
      }
    }
    return { turns: [...turns.values()], summary: summary as ReviewSummary };
  }
}
