/** What lessons and practice have in common: a row of positions, each with a turn to find. */

import type { Study } from "../game/study";
import type { Side, State } from "../messages";

export interface Exercise {
  readonly title: string;
  readonly tasks: readonly Task[];
}

export interface Task {
  readonly heading: string;
  readonly question: string;
  /** The position is its end. */
  readonly study: Study;
  readonly hint: Hint;
  readonly solution: string;
  /** `after` is where the answer, which is its last move, leads. */
  readonly judge: (after: State, signal: AbortSignal) => Promise<Ruling> | Ruling;
}

export interface Hint {
  readonly words: string;
  /** Cells to ring. */
  readonly cells?: readonly string[];
  /** Grow games: stones to put down for the learner. */
  readonly stones?: readonly string[];
}

export interface Ruling {
  readonly isRight: boolean;
  readonly words: string;
}

/** A task of a lesson, as it is written down. */
export interface Step extends Pick<Task, "heading" | "question" | "hint" | "solution"> {
  readonly position: string;
  /** The first player, unless it is given. */
  readonly mover?: Side;
  readonly goal: (after: State, move: string) => boolean;
  /** What is said to a right answer, and to a wrong one. */
  readonly moral: string;
  readonly amiss: string;
}
