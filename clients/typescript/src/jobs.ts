import { toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import type { Caller, CallOptions } from "./caller.js";
import { SixfoldError } from "./error.js";
import {
  type AnalyzeBatchRequest,
  AnalyzeBatchRequestSchema,
  type AnalyzeBatchResponse,
} from "./generated/sixfold/v1/analysis_service_pb.js";
import { type Job, JobService } from "./generated/sixfold/v1/job_service_pb.js";
import { RulesService } from "./generated/sixfold/v1/rules_service_pb.js";
import { type Input, message } from "./input.js";

const ITEMS_PER_PART = 4096;
/** An item's tag and length within a part. */
const FRAMING_BYTES = 4;
const rpc = JobService.method;

export interface ResultOptions extends CallOptions {
  /** Hears where the job stands before each page of results. Its `problem` says what it waits for. */
  onProgress?: (job: Job) => void;
}

/** Batches that run while the caller is away, on a server that has a queue. */
export class Jobs {
  readonly #caller: Caller;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** Queues any number of items. One without an id has its index. The same call finds the same job. */
  async submit(
    items: Iterable<Input<AnalyzeBatchRequest>>,
    { name, ...options }: CallOptions & { name?: string } = {},
  ): Promise<Job> {
    const { caps } = await this.#caller.unary(RulesService.method.listGames, {}, options);
    // Half a message leaves room for the other fields.
    const { parts, digest: requestId } = cut(items, Number(caps?.messageBytes) / 2);
    const [first = [], ...rest] = parts;
    const create = { items: first, more: rest.length > 0, name, requestId };
    const job = ((await this.#caller.unary(rpc.createJob, create, options)).job as Job).id;
    let offset = first.length;
    for (const part of rest) {
      const more = part !== rest.at(-1);
      await this.#caller.unary(rpc.addItems, { job, offset, items: part, more }, options);
      offset += part.length;
    }
    return this.get(job, options);
  }

  /** Waits for one result an item, in input order. A cancelled job throws after its last. */
  async *results(
    job: string,
    { onProgress = warnOfProblems(), ...options }: ResultOptions = {},
  ): AsyncGenerator<AnalyzeBatchResponse> {
    let [pageToken, count, total] = ["", 0, 0];
    do {
      onProgress(await this.get(job, options));
      const page = await this.#caller.unary(rpc.listResults, { job, pageToken }, options);
      yield* page.results;
      [pageToken, count, total] = [page.nextPageToken, count + page.results.length, page.totalSize];
    } while (pageToken);
    if (count < total) {
      const text = `job ${job} was cancelled after ${count} of ${total} items`;
      throw new SixfoldError(new ConnectError(text, Code.Canceled));
    }
  }

  /** Where a job stands now. */
  async get(job: string, options?: CallOptions): Promise<Job> {
    return (await this.#caller.unary(rpc.getJob, { job }, options)).job as Job;
  }

  /** This token's jobs, the oldest first. */
  async list(options?: CallOptions): Promise<Job[]> {
    const jobs: Job[] = [];
    let pageToken = "";
    do {
      const page = await this.#caller.unary(rpc.listJobs, { pageToken }, options);
      jobs.push(...page.jobs);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return jobs;
  }

  /** Stops the work and keeps the results. Submitting the job again takes it up. */
  async cancel(job: string, options?: CallOptions): Promise<Job> {
    return (await this.#caller.unary(rpc.cancelJob, { job }, options)).job as Job;
  }

  /** Stops the work and removes the job. */
  async delete(job: string, options?: CallOptions): Promise<void> {
    await this.#caller.unary(rpc.deleteJob, { job }, options);
  }
}

/**
 * The items in parts, and a digest that tells apart jobs which begin alike. That is FNV-1a, since a
 * page that came over plain HTTP has no `crypto.subtle`. The server checks each part all the same.
 */
function cut(
  inputs: Iterable<Input<AnalyzeBatchRequest>>,
  mostBytes: number,
): { parts: AnalyzeBatchRequest[][]; digest: string } {
  const parts: AnalyzeBatchRequest[][] = [];
  let [index, room, hash] = [0, 0, 0x811c9dc5];
  for (const input of inputs) {
    const item = message(AnalyzeBatchRequestSchema, input);
    item.id ||= String(index);
    const bytes = toBinary(AnalyzeBatchRequestSchema, item);
    if (bytes.length > room || parts.length === 0 || parts.at(-1)?.length === ITEMS_PER_PART) {
      parts.push([]);
      room = mostBytes;
    }
    parts.at(-1)?.push(item);
    room -= bytes.length + FRAMING_BYTES;
    hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), hash);
    index++;
  }
  return { parts, digest: `${index}-${hash >>> 0}` };
}

function warnOfProblems(): (job: Job) => void {
  let last = "";
  return ({ id, problem }) => {
    if (problem && problem !== last) console.warn(`sixfold: job ${id} is waiting: ${problem}`);
    last = problem;
  };
}
