import { durationMs } from "@bufbuild/protobuf/wkt";
import { type Code, ConnectError } from "@connectrpc/connect";
import {
  BadRequestSchema,
  ErrorInfoSchema,
  RetryInfoSchema,
} from "./generated/google/rpc/error_details_pb.js";

/** A call failed. Its message says why. */
export class SixfoldError extends Error {
  override readonly name = "SixfoldError";
  readonly code: Code;
  /** Such as `ILLEGAL_MOVE`. */
  readonly reason: string;
  /** The part of the request that is at fault, such as `setup.moves[2]`. */
  readonly field: string;
  /** Such as `move_index`, or `cap` and `limit`. */
  readonly metadata: { [name: string]: string };
  /** When the server expects to have room. */
  readonly retryAfterMs: number | undefined;

  constructor(failure: unknown) {
    const error = ConnectError.from(failure);
    super(error.rawMessage, error.cause ? { cause: error.cause } : undefined);
    const [info] = error.findDetails(ErrorInfoSchema);
    const delay = error.findDetails(RetryInfoSchema)[0]?.retryDelay;
    this.code = error.code;
    this.reason = info?.reason ?? "";
    this.field = error.findDetails(BadRequestSchema)[0]?.fieldViolations[0]?.field ?? "";
    this.metadata = info?.metadata ?? {};
    this.retryAfterMs = delay && durationMs(delay);
  }
}
