/** Having the server judge the main line. */

import { computed, effect, signal } from "@preact/signals";
import { endOfLine, lineAfter, type Node } from "../game/tree";
import { attempt, cancellable, engine } from "../server";
import { catalog, game, revise, start, study } from "./store";

/** Each turn's budget, as a share of the server's default for one search. */
export const EFFORTS = { Quick: 0.05, Standard: 0.3, Deep: 2 };
export type Effort = keyof typeof EFFORTS;

const ordered = signal<{ root: Node; line: Node[]; effort: Effort }>();
const root = computed(() => study.value.root);
/** An order lapses with the game that it was for. */
const order = computed(() => (ordered.value?.root === root.value ? ordered.value : undefined));

export const judgedTurns = signal(0);
/** How many turns the review under way has, or zero. */
export const reviewing = computed(() => order.value?.line.length ?? 0);

export const summary = computed(() => {
  const { reviewed, root } = study.value;
  return reviewed?.node === endOfLine(root) ? reviewed.summary : undefined;
});

export function startReview(effort: Effort): void {
  ordered.value = { root: root.value, line: lineAfter(root.value), effort };
}

export function stopReview(): void {
  ordered.value = undefined;
}

/** A review that the server breaks off starts again with it, and its cache makes up the ground. */
export function carryOutReviews(): void {
  effect(() => {
    const [wanted] = [order.value, attempt.value];
    if (!wanted) return;
    judgedTurns.value = 0;
    return cancellable((signal) => review(wanted.line, wanted.effort, signal));
  });
}

async function review(line: Node[], effort: Effort, signal: AbortSignal): Promise<void> {
  const budget = Math.ceil(Number(game.value?.defaultNodes ?? 1) * EFFORTS[effort]);
  const nodes = BigInt(Math.min(budget, Number(catalog.value?.caps?.nodes ?? budget)));
  const setup = { ...start.value, moves: line.map((node) => node.move) };
  revise({ reviewed: undefined });
  const replies = engine.reviewGame({ setup, limits: { nodes }, progress: true }, { signal });
  for await (const { item, progress } of replies) {
    signal.throwIfAborted();
    if (progress) judgedTurns.value = progress;
    const node = item.case === "turn" ? line[item.value.ply - 1] : line.at(-1);
    if (node && item.case === "turn") {
      node.review = item.value;
      revise();
    } else if (node && item.case === "summary") {
      revise({ reviewed: { node, summary: item.value } });
    }
  }
  stopReview();
}
