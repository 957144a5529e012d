import type {
  DescMessage,
  DescMethodServerStreaming,
  DescMethodUnary,
  MessageShape,
} from "@bufbuild/protobuf";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { SixfoldError } from "./error.js";
import { type Input, message } from "./input.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;

export interface ClientOptions {
  /** For a server that asks for one. */
  token?: string;
  /** How often a call is repeated while the server is out of reach or busy. Default 8. */
  retries?: number;
  /** Hears of each failure that is followed by another try. By default it goes to the console. */
  onRetry?: (error: SixfoldError) => void;
}

export interface CallOptions {
  /** Aborting it stops the call and its search. */
  signal?: AbortSignal;
  /** For each try. A search returns what it has just before. */
  timeoutMs?: number;
}

/** Calls over Connect, with the token and with retries. Every RPC is safe to repeat. */
export class Caller {
  readonly #url: string;
  readonly #options: ClientOptions;
  readonly #headers: Headers;
  readonly #transport: Transport;

  constructor(url: string, options: ClientOptions) {
    this.#url = url.includes("://") || url.startsWith("/") ? url : `http://${url}`;
    this.#options = options;
    this.#headers = new Headers(options.token ? { authorization: `Bearer ${options.token}` } : {});
    this.#transport = createConnectTransport({ baseUrl: this.#url, useBinaryFormat: true });
  }

  async unary<I extends DescMessage, O extends DescMessage>(
    rpc: DescMethodUnary<I, O>,
    input: Input<MessageShape<I>>,
    { signal, timeoutMs }: CallOptions = {},
  ): Promise<MessageShape<O>> {
    const request = message(rpc.input, input);
    for (let failures = 0; ; failures++) {
      try {
        return (await this.#transport.unary(rpc, signal, timeoutMs, this.#headers, request))
          .message;
      } catch (failure) {
        await this.#pause(failure, failures, signal);
      }
    }
  }

  /** Another try begins the stream anew. Leaving the loop ends the call. */
  async *stream<I extends DescMessage, O extends DescMessage>(
    rpc: DescMethodServerStreaming<I, O>,
    input: Input<MessageShape<I>>,
    { signal, timeoutMs }: CallOptions = {},
  ): AsyncGenerator<MessageShape<O>> {
    const request = message(rpc.input, input);
    for (let failures = 0; ; failures++) {
      const left = new AbortController();
      const either = AbortSignal.any(signal ? [signal, left.signal] : [left.signal]);
      try {
        const call = this.#transport.stream(rpc, either, timeoutMs, this.#headers, only(request));
        return yield* (await call).message;
      } catch (failure) {
        await this.#pause(failure, failures, signal);
      } finally {
        left.abort();
      }
    }
  }

  /** Returns when it is time for another try, or throws if there is to be none. */
  async #pause(failure: unknown, failures: number, signal?: AbortSignal): Promise<void> {
    const { retries = 8, onRetry = warn } = this.#options;
    const error = new SixfoldError(this.#named(ConnectError.from(failure)));
    const isPassing = error.code === Code.Unavailable || error.retryAfterMs !== undefined;
    if (!isPassing || failures >= retries) throw error;
    onRetry(error);
    const backoff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * Math.random();
    await sleep((error.retryAfterMs ?? 0) + backoff, signal);
  }

  /** To Connect, a connection that fails or breaks off is an unknown error. */
  #named(error: ConnectError): ConnectError {
    if (error.code !== Code.Unknown || !error.cause) return error;
    const text = `there is no answer from ${this.#url}: ${error.rawMessage}`;
    return new ConnectError(text, Code.Unavailable, undefined, undefined, error.cause);
  }
}

function warn(error: SixfoldError): void {
  console.warn(`sixfold: trying again, since ${error.message}`);
}

async function* only<T>(value: T): AsyncGenerator<T> {
  yield value;
}

/** An abort ends it early, for the next try to report. */
function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}
