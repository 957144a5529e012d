/** The engine as a player: its replies in a match, and "move now" for whoever is to move. */

import { computed, effect, signal } from "@preact/signals";
import { attempt, cancellable, engine, pause } from "../server";
import { analysis, thinking } from "./analysis";
import { isEnginesTurn, play } from "./moves";
import { isOpen, settled } from "./position";
import { allowedTime, catalog, draft, match, type Spot, spot, study } from "./store";

const FULL_STRENGTH_MS = 3000;
const HURRIED_MS = 400;
/** Long enough to watch one's own move land before the reply does. */
const COURTESY_MS = 450;

const urged = signal<Spot>();
/** The best move of the match search under way. */
let bestSoFar: { spot: Spot; move: string } | undefined;

const task = computed((): "reply" | "hurry" | undefined => {
  const [at] = [settled.value?.spot, study.value];
  if (!at || !isOpen.value || draft.value) return undefined;
  if (urged.value === at) return "hurry";
  return isEnginesTurn(at.node) && at.node.children.length === 0 ? "reply" : undefined;
});

export function moveNow(): void {
  urged.value = spot.value;
}

export function answerAsOpponent(): void {
  effect(() => {
    const [at, job] = [spot.value, task.value, attempt.value];
    thinking.value = job !== undefined;
    if (!job) return;
    return cancellable(async (signal) => {
      try {
        const move = await (job === "hurry" ? hurry : reply)(at, signal);
        signal.throwIfAborted();
        play([move]);
      } finally {
        if (!signal.aborted) thinking.value = false;
      }
    });
  });
}

/** Zero stands for full strength. */
function handicapLevel(at: Spot): number {
  const now = match.value;
  const handicapped = now.kind === "engine" && now.level !== catalog.value?.maxLevel;
  return handicapped && isEnginesTurn(at.node) ? now.level : 0;
}

async function reply(at: Spot, signal: AbortSignal): Promise<string> {
  const level = handicapLevel(at);
  const choice = level
    ? engine.chooseMove({ setup: at.setup, level }, { signal }).then(({ move }) => move)
    : searchAtFullStrength(at, signal);
  const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [move] = await Promise.all([choice, pause(animated ? COURTESY_MS : 0, signal)]);
  return move;
}

/** Streams the search, so that there is a best move so far if the user runs out of patience. */
async function searchAtFullStrength(at: Spot, signal: AbortSignal): Promise<string> {
  const request = { setup: at.setup, limits: { time: allowedTime(FULL_STRENGTH_MS) } };
  for await (const { analysis } of engine.streamAnalysis(request, { signal })) {
    if (analysis) bestSoFar = { spot: at, move: analysis.bestMove };
  }
  return hurry(at, signal);
}

async function hurry(at: Spot, signal: AbortSignal): Promise<string> {
  const level = handicapLevel(at);
  const known = bestSoFar?.spot === at ? bestSoFar.move : analysis.value?.bestMove;
  if (known && !level) return known;
  const request = { setup: at.setup, level, limits: { time: allowedTime(HURRIED_MS) } };
  return (await engine.chooseMove(request, { signal })).move;
}
