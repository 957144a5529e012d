/** The gRPC-Web clients, and what to do when a call fails. */

import { Code, ConnectError, createClient, type Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { batch, effect, signal } from "@preact/signals";
import { AnalysisService, BadRequestSchema, FileService, RulesService } from "./messages";

const RETRY_MS = 2000;
/** Calls that do not search take milliseconds, so this much silence means a lost server. */
const RULES_TIMEOUT_MS = 20_000;

export interface Trouble {
  kind: "down" | "busy" | "token" | "refused";
  message: string;
}

export const trouble = signal<Trouble>();
export const token = signal("");
/** Counts the retries. Effects that call the server read it, so that they run again. */
export const attempt = signal(0);

const sendToken: Interceptor = (next) => (request) => {
  if (token.peek()) request.header.set("authorization", `Bearer ${token.peek()}`);
  return next(request);
};

// Relative to the page, so that the board also works under a proxy's path prefix.
const options = { baseUrl: new URL(".", location.href).href, interceptors: [sendToken] };

export const engine = createClient(AnalysisService, createGrpcWebTransport(options));
const prompt = createGrpcWebTransport({ ...options, defaultTimeoutMs: RULES_TIMEOUT_MS });
export const rules = createClient(RulesService, prompt);
export const files = createClient(FileService, prompt);

export function diagnose(failure: unknown): Trouble {
  const error = ConnectError.from(failure);
  switch (error.code) {
    case Code.Unauthenticated:
    case Code.PermissionDenied: {
      const message = token.peek() ? "That token was not accepted." : "This server wants a token.";
      return { kind: "token", message };
    }
    case Code.Unknown:
    case Code.Unavailable:
    case Code.DeadlineExceeded:
      return { kind: "down", message: "The server cannot be reached. Your game is kept here." };
    case Code.ResourceExhausted:
      return { kind: "busy", message: "The server is busy. The board will try again shortly." };
    default: {
      const [violation] = error.findDetails(BadRequestSchema).flatMap((it) => it.fieldViolations);
      return { kind: "refused", message: violation?.description ?? error.rawMessage };
    }
  }
}

/** Shows why a call failed, unless the board itself cancelled it. */
export function report(failure: unknown): void {
  if (ConnectError.from(failure).code !== Code.Canceled) trouble.value = diagnose(failure);
}

export function retry(): void {
  batch(() => {
    trouble.value = undefined;
    attempt.value++;
  });
}

/** Starts work for an effect, and returns the cleanup that cancels it. */
export function cancellable(work: (signal: AbortSignal) => Promise<void>): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  // Starting on a later tick keeps the signals that the work reads out of the effect's dependencies.
  Promise.resolve()
    .then(() => (signal.aborted ? undefined : work(signal)))
    .catch((failure) => signal.aborted || report(failure));
  return () => controller.abort();
}

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  const elapsed = new Promise((resolve) => setTimeout(resolve, milliseconds));
  return elapsed.then(() => signal.throwIfAborted());
}

export function recoverByItself(): void {
  effect(() => {
    const kind = trouble.value?.kind;
    if (kind !== "down" && kind !== "busy") return;
    return cancellable(async (signal) => {
      await pause(RETRY_MS, signal);
      await rules.listGames({}, { signal });
      retry();
    });
  });
}
