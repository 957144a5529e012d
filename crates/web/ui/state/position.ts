/** What the server says about the current position. The board knows no rules of its own. */

import { computed, effect, signal } from "@preact/signals";
import type { Entry } from "../game/entry";
import { type Node, nodeAt } from "../game/tree";
import type { Setup, State } from "../messages";
import { follow, rules } from "../server";
import { catalog, gameNamed } from "./settings";
import { AtSpot, entry, type Spot, spot } from "./store";

const MOST_REMEMBERED = 300;

interface Answer {
  readonly spot: Spot;
  readonly state: State;
  /** What was shown before, if this is one step on from it. The difference is animated. */
  readonly before?: State;
}

/** All that the page draws. */
export interface View extends Entry, Answer {
  readonly node: Node;
}

const answer = signal<Answer>();

/** The game with the answer about its position, once that is in. Actions start from this. */
export const settled = computed((): View | undefined => {
  if (answer.value?.spot !== spot.value || !catalog.value) return undefined;
  const { study, cursor } = entry.value;
  return { ...entry.value, ...answer.value, node: nodeAt(study.tree, cursor) };
});

let latest: View | undefined;
/** While an answer is awaited the whole page stays as it was, so its parts never disagree. */
export const view = computed(() => {
  latest = settled.value ?? latest;
  return latest;
});

/** Waits until the answer about a spot is in, or the board has left it. */
export async function arrival(at: Spot): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => (settled.value || spot.value !== at ? resolve() : undefined));
  });
  stop();
}

export const game = computed(() => gameNamed(view.value?.state.game));

/** Moves that the user is pointing at, and where they lead. */
export const previewed = new AtSpot<string[]>();
export const preview = new AtSpot<State>();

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

function leadsTo({ position, moves }: Setup, next: Setup): boolean {
  const follows = moves.every((move, at) => move === next.moves[at]);
  return position === next.position && follows && next.moves.length <= moves.length + 1;
}

export function followPosition(): void {
  follow(() => {
    const [wanted, last] = [spot.value, answer.peek()];
    if (!wanted.setup.game || last?.spot === wanted) return;
    return async (signal) => {
      const state = await describe(wanted.setup, signal);
      signal.throwIfAborted();
      const before = last && leadsTo(last.spot.setup, wanted.setup) ? last.state : undefined;
      answer.value = { spot: wanted, state, before };
    };
  });

  follow(() => {
    const [{ setup }, line] = [spot.value, previewed.value];
    if (!line) {
      preview.value = undefined;
      return;
    }
    return async (signal) => {
      const moves = [...setup.moves, ...line];
      const state = await describe({ ...setup, moves, pending: [] }, signal);
      if (!signal.aborted) preview.value = state;
    };
  });
}
