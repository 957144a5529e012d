/** Live analysis and hints: one search at a time, and only ever of the position on the board. */

import { computed } from "@preact/signals";
import type { Analysis } from "../messages";
import { engine, follow, pause } from "../server";
import { isUsersTurn } from "./moves";
import { task } from "./opponent";
import { settled } from "./position";
import { isReviewing } from "./review";
import { allowedTime, catalog, settings } from "./settings";
import { AtSpot, entry, spot } from "./store";

const HINT_MS = 1000;
const LIVE_MS = 8000;
const DEEPER_MS = 60_000;
/** Stepping through a game faster than this starts no searches. */
const SETTLE_MS = 120;

export const analysis = new AtSpot<Analysis>();
export const isSearching = new AtSpot<boolean>();
export const isHinted = new AtSpot<boolean>();
/** The user's say on how long to search. Zero stops the search. */
const ordered = new AtSpot<number>();

/** Neither an exercise nor an embedded board gives the answer away. */
export const isLive = computed(() => settings.value.live && entry.value.id !== "");
const lines = computed(() => (isLive.value ? settings.value.lines : 1));
const explain = computed(() => isLive.value && settings.value.overlays.length > 0);

const searchTime = computed((): number => {
  // Analysis would take the workers that the engine's move or a review is waiting for.
  const view = settled.value;
  if (!view || view.study.draft || view.state.result || task.value) return 0;
  if (isLive.value && ordered.value !== undefined) return ordered.value;
  if (isLive.value && !isReviewing.value) return LIVE_MS;
  return isHinted.value ? HINT_MS : 0;
});

export function hint(): void {
  if (!settled.value || !isUsersTurn(settled.value)) return;
  isHinted.value = true;
  if (!analysis.value) ordered.value = undefined;
}

export function stopSearch(): void {
  ordered.value = 0;
}

export function searchDeeper(): void {
  stopSearch();
  ordered.value = DEEPER_MS;
}

export function followWithAnalysis(): void {
  // Asking for other lines or overlays starts a stopped search again.
  for (const option of [isLive, lines, explain]) {
    option.subscribe(() => {
      ordered.value = undefined;
    });
  }
  follow(() => {
    const [{ setup }, milliseconds] = [spot.value, searchTime.value];
    const options = { lines: lines.value, explain: explain.value };
    isSearching.value = milliseconds > 0;
    if (milliseconds === 0) return;
    return async (signal) => {
      await pause(SETTLE_MS, signal);
      options.lines = Math.min(options.lines, catalog.value?.caps?.lines ?? 1);
      const request = { setup, limits: { time: allowedTime(milliseconds) }, options };
      try {
        for await (const reply of engine.streamAnalysis(request, { signal })) {
          if (!signal.aborted) analysis.value = reply.analysis;
        }
      } finally {
        if (!signal.aborted) isSearching.value = false;
      }
    };
  });
}
