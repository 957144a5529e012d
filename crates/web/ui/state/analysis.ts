/** Live analysis and hints: one search at a time, and only ever of the position on the board. */

import { computed, effect, signal } from "@preact/signals";
import type { Analysis } from "../messages";
import { attempt, cancellable, engine, pause } from "../server";
import { settled } from "./position";
import { reviewing } from "./review";
import { allowedTime, catalog, draft, type Spot, settings, spot } from "./store";

const HINT_MS = 1000;
const LIVE_MS = 8000;
const DEEPER_MS = 60_000;
/** Stepping through a game faster than this starts no searches. */
const SETTLE_MS = 120;

const found = signal<{ spot: Spot; analysis: Analysis }>();
const hinted = signal<Spot>();
/** The user's say on how long to search one spot. Zero stops the search. */
const ordered = signal<{ spot: Spot; milliseconds: number }>();
const running = signal<Spot>();

/** Set while the engine chooses a move, which analysis should not slow down. */
export const thinking = signal(false);

export const analysis = computed(() =>
  found.value?.spot === settled.value?.spot ? found.value?.analysis : undefined,
);
export const isSearching = computed(() => running.value === spot.value);
export const isHinted = computed(() => hinted.value === spot.value);

const isLive = computed(() => settings.value.live);
const lines = computed(() => (isLive.value ? settings.value.lines : 1));
const explain = computed(() => isLive.value && settings.value.overlays.length > 0);

const searchTime = computed((): number => {
  if (draft.value || thinking.value || !settled.value || settled.value.state.result) return 0;
  if (ordered.value?.spot === spot.value && isLive.value) return ordered.value.milliseconds;
  // Analysis would take the workers that a review is waiting for.
  if (isLive.value && !reviewing.value) return LIVE_MS;
  return isHinted.value ? HINT_MS : 0;
});

export function hint(): void {
  hinted.value = spot.value;
  if (!analysis.value) ordered.value = undefined;
}

export function stopSearch(): void {
  ordered.value = { spot: spot.value, milliseconds: 0 };
}

export function searchDeeper(): void {
  stopSearch();
  ordered.value = { spot: spot.value, milliseconds: DEEPER_MS };
}

export function followWithAnalysis(): void {
  // Asking for other lines or overlays starts a stopped search again.
  for (const option of [isLive, lines, explain]) {
    option.subscribe(() => {
      ordered.value = undefined;
    });
  }
  effect(() => {
    const [at, milliseconds] = [spot.value, searchTime.value, attempt.value];
    const options = { lines: lines.value, explain: explain.value };
    running.value = milliseconds > 0 ? at : undefined;
    if (milliseconds === 0) return;
    return cancellable(async (signal) => {
      await pause(SETTLE_MS, signal);
      options.lines = Math.min(options.lines, catalog.value?.caps?.lines ?? 1);
      const request = { setup: at.setup, limits: { time: allowedTime(milliseconds) }, options };
      try {
        for await (const { analysis } of engine.streamAnalysis(request, { signal })) {
          if (analysis && !signal.aborted) found.value = { spot: at, analysis };
        }
      } finally {
        if (!signal.aborted) running.value = undefined;
      }
    });
  });
}
