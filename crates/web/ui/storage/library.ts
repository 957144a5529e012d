/**
 * The user's games. Each has a key of its own in local storage, which all tabs share, and no tab
 * writes over a version that it has not seen.
 */

import { type Entry, newId } from "../game/entry";
import { notice } from "../trouble";
import { keysOf, read, write } from "./browser";
import { decode, encode } from "./format";

const PREFIX = "sixfold.v2.game.";

/** The games that this page has had in hand. They have their history, and outlast a full store. */
const held = new Map<string, Entry>();
const unsaved = new Set<string>();

export function hold(entry: Entry): void {
  if (entry.id && entry.changed) held.set(entry.id, entry);
}

/** The latest version of a game, unless it has been deleted. */
export function find(id: string): Entry | undefined {
  const [own, stored] = [held.get(id), read("localStorage", PREFIX + id, decode)];
  if (!stored) return unsaved.has(id) ? own : undefined;
  return own && own.changed >= stored.changed ? own : stored;
}

/** The latest first. */
export function list(): Entry[] {
  const keys = keysOf("localStorage").filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved]);
  return [...ids].flatMap((id) => find(id) ?? []).sort((one, other) => other.changed - one.changed);
}

/** Saves a changed entry, and returns it as saved. */
export function keep(entry: Entry): Entry {
  const stored = read("localStorage", PREFIX + entry.id, (text) =>
    Number(JSON.parse(text).changed),
  );
  const overtaken = (stored ?? 0) > entry.changed;
  if (overtaken) notice.value = "Another tab has changed this game, so it goes on here as a copy.";
  const changed = Math.max(Date.now(), entry.changed + 1);
  const kept = { ...entry, id: overtaken ? newId() : entry.id, changed };
  hold(kept);
  unsaved.add(kept.id);
  flush();
  return kept;
}

export function isSaved(id: string): boolean {
  return !unsaved.has(id);
}

export function discard(id: string): void {
  write("localStorage", PREFIX + id);
  unsaved.delete(id);
  flush();
}

function flush(): void {
  for (const id of unsaved) {
    const entry = held.get(id);
    if (entry && write("localStorage", PREFIX + id, encode(entry, 0))) unsaved.delete(id);
  }
  if (unsaved.size === 0) return;
  notice.value = "The browser has no room to save this game. Export or delete some under Games.";
}

/** Adds a game from elsewhere, unless the library has that very game. */
export function admit(entry: Entry): Entry {
  const substance = ({ study, review }: Entry): string => JSON.stringify([study, review]);
  const wanted = substance(entry);
  const known = list().find((it) => substance(it) === wanted);
  return known ? { ...known, cursor: entry.cursor } : keep(entry);
}
