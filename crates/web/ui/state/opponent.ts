/** The engine as a player: its replies in a match, and its move on request. */

import { computed } from "@preact/signals";
import { isEnginesTurn, isFrontier } from "../game/study";
import type { Setup } from "../messages";
import { engine, follow, pause } from "../server";
import { isOpen, play, reply } from "./moves";
import { settled, type View } from "./position";
import { allowedTime, catalog } from "./settings";
import { AtSpot, spot } from "./store";

const FULL_STRENGTH_MS = 3000;
const HURRIED_MS = 400;
/** Long enough to watch one's own move land, and for a second press to find the same position. */
const COURTESY_MS = 450;
/** A call that waits this long for a worker is made again. */
const PATIENCE = { timeoutMs: 60_000 };

/** The user wants a move now: this one, if analysis has found one. */
const urged = new AtSpot<{ move?: string }>();
/** The best move of the match search under way. */
const bestSoFar = new AtSpot<string>();

/** In a match against the engine, it never begins the user's own turn. */
export function mayUrge(view: View): boolean {
  const { study, cursor, node, lastPly } = view;
  const isMatch = study.match.kind === "engine" && isFrontier(study, cursor);
  const isOwn = isMatch && !isEnginesTurn(study, cursor) && node.pending.length === 0;
  return isOpen(view) && lastPly === undefined && !isOwn;
}

export function moveNow(move?: string): void {
  if (settled.value && mayUrge(settled.value) && !urged.value) urged.value = { move };
}

/** The level at which the engine has to move here: its own in a match, or else the highest. */
export const task = computed((): number | undefined => {
  const view = settled.value;
  if (!view || !isOpen(view)) return undefined;
  const { match } = view.study;
  if (match.kind === "engine" && isEnginesTurn(view.study, view.cursor)) return match.level;
  return urged.value && catalog.value?.maxLevel;
});

export function answerAsOpponent(): void {
  follow(() => {
    const [{ setup }, level, hurry] = [spot.value, task.value, urged.value];
    if (!level) return;
    return async (signal) => {
      const isReply = settled.value && isEnginesTurn(settled.value.study, settled.value.cursor);
      const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
      const courtesy = pause(isReply && (hurry || !animated) ? 0 : COURTESY_MS, signal);
      const [move] = await Promise.all([choose(setup, level, hurry, signal), courtesy]);
      signal.throwIfAborted();
      if (isReply) reply(move);
      else play([move]);
    };
  });
}

async function choose(
  setup: Setup,
  level: number,
  hurry: { move?: string } | undefined,
  signal: AbortSignal,
): Promise<string> {
  const options = { ...PATIENCE, signal };
  if (level === catalog.value?.maxLevel) {
    // The search is streamed, so that there is a best move so far if the user runs out of patience.
    const request = { setup, limits: { time: allowedTime(FULL_STRENGTH_MS) } };
    for await (const { analysis } of hurry ? [] : engine.streamAnalysis(request, options)) {
      if (!signal.aborted) bestSoFar.value = analysis?.bestMove;
    }
    const known = bestSoFar.value || hurry?.move;
    if (known) return known;
  }
  const limits = hurry && { time: allowedTime(HURRIED_MS) };
  return (await engine.chooseMove({ setup, level, limits }, options)).move;
}
