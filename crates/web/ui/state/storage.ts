/**
 * Keeping everything across a reload. Each tab has its own copy in session storage, and a new tab
 * starts from the latest copy in local storage.
 */

import { fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import { batch, effect } from "@preact/signals";
import { fromRecord, toRecord } from "../game/study";
import { descendants, endOfLine } from "../game/tree";
import { RecordSchema, ReviewSummarySchema, type Side } from "../messages";
import { token } from "../server";
import { summary } from "./review";
import {
  configure,
  cursor,
  type Draft,
  draft,
  type Match,
  match,
  pending,
  type Settings,
  settings,
  study,
} from "./store";

/** The version is part of each key, so a later format leaves these readable. */
const KEYS = {
  game: "sixfold.v1.game",
  previous: "sixfold.v1.previous",
  settings: "sixfold.v1.settings",
  token: "sixfold.v1.token",
};

interface Saved {
  record: JsonValue;
  summary?: JsonValue;
  opener: Side;
  /** An index among the record's moves, or -1 at the start. */
  cursor: number;
  pending: string[];
  match: Match;
  draft?: Draft;
}

function read<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown, scope: "tab" | "browser" = "browser"): void {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(key, text);
    if (scope === "browser") localStorage.setItem(key, text);
  } catch (failure) {
    console.warn("The browser does not let the board save:", failure);
  }
}

function snapshot(): Saved {
  return {
    record: toJson(RecordSchema, toRecord(study.value)),
    summary: summary.value && toJson(ReviewSummarySchema, summary.value),
    opener: study.value.opener,
    cursor: descendants(study.value.root).indexOf(cursor.value),
    pending: pending.value,
    match: match.value,
    draft: draft.value,
  };
}

function restore(saved: Saved): void {
  const lenient = { ignoreUnknownFields: true };
  const restored = fromRecord(fromJson(RecordSchema, saved.record, lenient), saved.opener);
  const summary = saved.summary && fromJson(ReviewSummarySchema, saved.summary, lenient);
  const reviewed = summary ? { node: endOfLine(restored.root), summary } : undefined;
  batch(() => {
    study.value = { ...restored, reviewed };
    cursor.value = descendants(restored.root)[saved.cursor] ?? restored.root;
    pending.value = saved.pending ?? [];
    match.value = saved.match ?? { kind: "analysis" };
    draft.value = saved.draft;
  });
}

/** Keeps the game that is about to be replaced, if it has any moves. */
export function setAside(): void {
  if (study.value.root.children.length > 0) write(KEYS.previous, snapshot());
}

export function hasPrevious(): boolean {
  return read(KEYS.previous) !== undefined;
}

/** Swaps the game on the board with the one that was set aside. */
export function reopenPrevious(): void {
  const previous = read<Saved>(KEYS.previous);
  setAside();
  if (previous) restore(previous);
}

export function keepAcrossReloads(): void {
  configure(read<Settings>(KEYS.settings) ?? {});
  token.value = read<string>(KEYS.token) ?? "";
  try {
    const saved = read<Saved>(KEYS.game);
    if (saved) restore(saved);
  } catch (failure) {
    console.warn("The saved game cannot be read:", failure);
  }
  effect(() => write(KEYS.settings, settings.value));
  effect(() => write(KEYS.token, token.value, "tab"));
  effect(() => {
    if (study.value.start.game) write(KEYS.game, snapshot());
  });
}
