/** The gRPC-Web clients, and what to do when a call fails. */

import { Code, ConnectError, createClient, type Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { batch, effect, signal } from "@preact/signals";
import { AnalysisService, BadRequestSchema, FileService, RulesService } from "./messages";
import { type Trouble, trouble } from "./trouble";

const RETRY_MS = 2000;
/** Calls that do not search take milliseconds, so this much silence means a lost server. */
const RULES_TIMEOUT_MS = 20_000;
/** A search may rightly be silent for long, so the server's pulse is taken beside it. */
const PULSE = { everyMs: 3000, timeoutMs: 6000 };

export const token = signal("");
/** Counts the retries. */
const attempt = signal(0);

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

/** A refusal of the board's own. Like the server's, it is not worth a retry. */
export function refusal(message: string): ConnectError {
  return new ConnectError(message, Code.InvalidArgument);
}

export function diagnose(failure: unknown): Trouble {
  const error = ConnectError.from(failure);
  switch (error.code) {
    case Code.Unauthenticated:
    case Code.PermissionDenied: {
      const message = token.peek() ? "That token was not accepted." : "This server wants a token.";
      return { kind: "token", message };
    }
    case Code.Unknown:
    case Code.Canceled:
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

export function report(failure: unknown): void {
  trouble.value = diagnose(failure);
}

export function retry(): void {
  batch(() => {
    trouble.value = undefined;
    attempt.value++;
  });
}

export type Work = (signal: AbortSignal) => Promise<void>;

/**
 * Keeps the server at whatever work `wanted` returns. The work is cancelled and asked for anew when
 * a signal that `wanted` reads changes, and on every retry. Returns the way to end this.
 */
export function follow(wanted: () => Work | undefined): () => void {
  return effect(() => {
    const [work] = [wanted(), attempt.value];
    if (!work) return;
    const controller = new AbortController();
    const { signal } = controller;
    const pulse = setInterval(takePulse, PULSE.everyMs, signal);
    // Starting on a later tick keeps the signals that the work reads out of the dependencies.
    Promise.resolve()
      .then(() => (signal.aborted ? undefined : work(signal)))
      .catch((failure) => signal.aborted || report(failure))
      .finally(() => clearInterval(pulse));
    return () => controller.abort();
  });
}

function takePulse(signal: AbortSignal): void {
  if (trouble.peek()) return;
  rules.listGames({}, { signal, timeoutMs: PULSE.timeoutMs }).catch((failure) => {
    if (!signal.aborted && !trouble.peek() && diagnose(failure).kind === "down") report(failure);
  });
}

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  const elapsed = new Promise((resolve) => setTimeout(resolve, milliseconds));
  return elapsed.then(() => signal.throwIfAborted());
}

export function recoverByItself(): void {
  follow(() => {
    const kind = trouble.value?.kind;
    if (kind !== "down" && kind !== "busy") return;
    return async (signal) => {
      await pause(RETRY_MS, signal);
      await rules.listGames({}, { signal, timeoutMs: PULSE.timeoutMs });
      retry();
    };
  });
}
