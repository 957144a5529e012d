/** Having the server judge the main line. */

import { computed, signal } from "@preact/signals";
import { judgedNodes, mainTurns, type Review } from "../game/review";
import { setupAt } from "../game/study";
import type { Setup } from "../messages";
import { diagnose, engine, follow, report } from "../server";
import { view } from "./position";
import { catalog, gameNamed } from "./settings";
import { amend, entry, visits } from "./store";

/** Each turn's budget, as a share of the server's default for one search. */
export const EFFORTS = { Quick: 0.05, Standard: 0.3, Deep: 2 };
export type Effort = keyof typeof EFFORTS;

const ordered = signal<{ visit: number; setup: Setup; effort: Effort }>();
/** An order lapses when another game is opened. */
const order = computed(() => (ordered.value?.visit === visits.value ? ordered.value : undefined));

export const isReviewing = computed(() => order.value !== undefined);
export const searchedTurns = signal(0);

const tree = computed(() => view.value?.study.tree ?? []);
const review = computed(() => view.value?.review);
/** The verdict on each move of the game that has one. */
export const verdicts = computed(() => judgedNodes(tree.value, review.value));

export function limitsFor({ game }: Setup, effort: Effort): { nodes: bigint } {
  const budget = Math.ceil(Number(gameNamed(game)?.defaultNodes ?? 1) * EFFORTS[effort]);
  return { nodes: BigInt(Math.min(budget, Number(catalog.value?.caps?.nodes ?? budget))) };
}

/** An earlier review's verdicts on the same moves stand until they are replaced. */
export function startReview(effort: Effort): void {
  const { study, review } = entry.value;
  const setup = { ...setupAt(study, study.end), pending: [] };
  if (review?.moves.join(" ") !== setup.moves.join(" ")) {
    amend({ review: { moves: setup.moves, turns: mainTurns(study, review), reached: 0 } });
  }
  ordered.value = { visit: visits.value, setup, effort };
}

export function stopReview(): void {
  ordered.value = undefined;
}

/** A review that the server breaks off starts again with it, and its cache makes up the ground. */
export function carryOutReviews(): void {
  follow(() => {
    if (!order.value) return;
    const { setup, effort } = order.value;
    return async (signal) => {
      try {
        await judge(setup, effort, signal);
        stopReview();
      } catch (failure) {
        if (signal.aborted || diagnose(failure).kind !== "refused") throw failure;
        report(failure);
        stopReview();
      }
    };
  });
}

async function judge(setup: Setup, effort: Effort, signal: AbortSignal): Promise<void> {
  searchedTurns.value = 0;
  const request = { setup, limits: limitsFor(setup, effort), progress: true };
  for await (const { item, progress } of engine.reviewGame(request, { signal })) {
    signal.throwIfAborted();
    const soFar: Review = entry.value.review ?? { moves: setup.moves, turns: [], reached: 0 };
    if (item.case === "turn") {
      const others = soFar.turns.filter(({ ply }) => ply !== item.value.ply);
      const turns = [...others, item.value].sort((one, other) => one.ply - other.ply);
      amend({ review: { moves: setup.moves, turns, reached: item.value.ply } });
    } else if (item.case === "summary") {
      amend({ review: { ...soFar, summary: item.value } });
    } else {
      searchedTurns.value = progress;
    }
  }
  signal.throwIfAborted();
}
