/** What holds whatever the game: the user's preferences, the server's offer, the open dialog. */

import { type Duration, durationFromMs, durationMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import type { Match } from "../game/study";
import { type Game, type ListGamesResponse, Side } from "../messages";

export type Overlay = "safe" | "unstable" | "ownership" | "kinds";

export interface Settings {
  theme: "" | "light" | "dark";
  live: boolean;
  lines: number;
  overlays: Overlay[];
  notation: "" | "abstractplay";
  /** As last chosen for a new game. */
  players: Match["kind"];
  opponent: Match & { kind: "engine" };
  layouts: Record<string, string>;
}

export const settings = signal<Settings>({
  theme: "",
  live: true,
  lines: 3,
  overlays: [],
  notation: "",
  players: "engine",
  opponent: { kind: "engine", engineSide: Side.SECOND, level: 3 },
  layouts: {},
});

export function configure(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

export const dialog = signal<"new" | "games" | "open" | "share" | "help" | "resign">();

export const catalog = signal<ListGamesResponse>();

export function gameNamed(name?: string): Game | undefined {
  return catalog.value?.games.find((game) => game.name === name);
}

/** A time limit that the server will accept. */
export function allowedTime(milliseconds: number): Duration {
  const cap = catalog.value?.caps?.time;
  return durationFromMs(Math.min(milliseconds, cap ? durationMs(cap) : Infinity));
}
