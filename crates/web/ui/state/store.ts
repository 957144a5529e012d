/** What the user has chosen: the game, the place in it, and the settings. */

import { create } from "@bufbuild/protobuf";
import { type Duration, durationFromMs, durationMs } from "@bufbuild/protobuf/wkt";
import { computed, signal } from "@preact/signals";
import { fromRecord, type Study } from "../game/study";
import { type Node, pathTo } from "../game/tree";
import { type Content, type ListGamesResponse, RecordSchema, type Setup, Side } from "../messages";

export type Match =
  { kind: "analysis" } | { kind: "people" } | { kind: "engine"; engineSide: Side; level: number };

export type Overlay = "safe" | "unstable" | "ownership" | "kinds";

export interface Settings {
  theme: "" | "light" | "dark";
  live: boolean;
  lines: number;
  overlays: Overlay[];
  notation: "" | "abstractplay";
}

/** A position in the editor. */
export interface Draft {
  /** In the order of `State.cells`. */
  contents: Content[];
  mover: Side;
  tool: Content;
}

/** A place in the game. Answers carry the spot that they are about, so stale ones can be told. */
export interface Spot {
  readonly node: Node;
  readonly setup: Setup;
}

export const catalog = signal<ListGamesResponse>();
/** Until a game is opened, its start has no game. */
export const study = signal<Study>(fromRecord(create(RecordSchema), Side.FIRST));
export const cursor = signal<Node>(study.value.root);
/** Grow games: the stones of the turn in progress. */
export const pending = signal<string[]>([]);
export const match = signal<Match>({ kind: "analysis" });
export const draft = signal<Draft>();
export const settings = signal<Settings>({
  theme: "",
  live: true,
  lines: 3,
  overlays: [],
  notation: "",
});
export const dialog = signal<"new" | "open" | "share" | "help">();

export const start = computed(() => study.value.start);

export const game = computed(() => catalog.value?.games.find((it) => it.name === start.value.game));

export const spot = computed((): Spot => {
  const moves = pathTo(cursor.value).map((node) => node.move);
  return { node: cursor.value, setup: { ...start.value, moves, pending: pending.value } };
});

/** Announces a change to the study, or one that was made in its tree. */
export function revise(changes: Partial<Study> = {}): void {
  study.value = { ...study.value, ...changes };
}

export function configure(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** A time limit that the server will accept. */
export function allowedTime(milliseconds: number): Duration {
  const cap = catalog.value?.caps?.time;
  return durationFromMs(Math.min(milliseconds, cap ? durationMs(cap) : Infinity));
}
