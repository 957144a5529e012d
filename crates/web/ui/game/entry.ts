/** A game of the library: its study, the place in it, its review and its history. */

import type { Review } from "./review";
import type { Study } from "./study";
import type { Id } from "./tree";

export interface Step {
  readonly study: Study;
  readonly cursor: Id;
}

export interface Entry extends Step {
  /** Empty for a game that is not kept, such as an exercise. */
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. Zero until there is something to keep. */
  readonly changed: number;
  readonly review?: Review;
  /** What Undo and Redo lead to, the nearest last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** No move may be made once this many have been. */
  readonly lastPly?: number;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newEntry(study: Study, cursor = study.end, review?: Review): Entry {
  return { id: newId(), changed: 0, study, cursor, review, past: [], future: [] };
}
