/** What the server says about the current position. The board knows no rules of its own. */

import { computed, effect, signal } from "@preact/signals";
import { statedResult } from "../game/study";
import { Outcome, type Setup, type State } from "../messages";
import { attempt, cancellable, rules } from "../server";
import { match, type Spot, spot, study } from "./store";

const MOST_REMEMBERED = 300;

export interface Shown {
  readonly spot: Spot;
  readonly state: State;
  /** What was shown before, if this is one step on from it. The difference is animated. */
  readonly before?: State;
}

/** The latest answer. It lags behind `spot` while a call is under way. */
export const shown = signal<Shown>();
/** The answer about the current spot, once it is in. */
export const settled = computed(() => (shown.value?.spot === spot.value ? shown.value : undefined));

/** The result at the shown position: on the board, or by resignation or adjudication. */
export const result = computed((): Outcome => {
  if (!shown.value) return Outcome.UNSPECIFIED;
  return shown.value.state.result || statedResult(study.value, shown.value.spot.node);
});

/** Whether a move can be made. A study may go on where its players stopped. */
export const isOpen = computed(() => {
  const over = match.value.kind === "analysis" ? shown.value?.state.result : result.value;
  return shown.value !== undefined && !over;
});

/** Moves from a spot that the user is pointing at. */
export const previewed = signal<{ from: Spot; moves: string[] }>();
export const preview = signal<State>();

const remembered = new Map<string, State>();

export async function describe(setup: Setup, signal?: AbortSignal): Promise<State> {
  const key = JSON.stringify(setup);
  const state = remembered.get(key) ?? (await rules.describe({ setup }, { signal })).state;
  signal?.throwIfAborted();
  if (!state) throw new Error("the reply has no state");
  remembered.set(key, state);
  const [oldest] = remembered.keys();
  if (oldest && remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return state;
}

export function followPosition(): void {
  effect(() => {
    const [wanted] = [spot.value, attempt.value];
    if (!wanted.setup.game || shown.peek()?.spot === wanted) return;
    return cancellable(async (signal) => {
      const state = await describe(wanted.setup, signal);
      const last = shown.value;
      const follows = last && [wanted.node, wanted.node.parent].includes(last.spot.node);
      shown.value = { spot: wanted, state, before: follows ? last.state : undefined };
    });
  });

  effect(() => {
    if (previewed.value?.from !== spot.value) {
      preview.value = undefined;
      return;
    }
    const { from, moves } = previewed.value;
    const setup = { ...from.setup, moves: [...from.setup.moves, ...moves], pending: [] };
    return cancellable(async (signal) => {
      preview.value = await describe(setup, signal);
    });
  });
}
