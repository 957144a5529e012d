/** The game on the board. Nothing changes it but the functions here, which save it and can undo. */

import { create } from "@bufbuild/protobuf";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Entry, newEntry, type Step } from "../game/entry";
import { newStudy, type Study, setupAt } from "../game/study";
import { type Id, nodeAt } from "../game/tree";
import { type Setup, SetupSchema, Side } from "../messages";
import { hold, keep } from "../storage/library";

const MOST_STEPS = 1000;

/** Until a game is opened, its start has no game. */
const current = signal(newEntry(newStudy(create(SetupSchema), Side.FIRST)));
export const entry: ReadonlySignal<Entry> = current;
/** Counts the games that have been opened. */
export const visits = signal(0);

/** The latest of the user's own games to be on the board, which an exercise goes back to. */
export let ownEntry = current.value;

function show(next: Entry): void {
  hold(next);
  if (next.id) ownEntry = next;
  current.value = next;
}

/** Puts another game on the board. The one that was there stays in the library. */
export function open(next: Entry): void {
  batch(() => {
    visits.value++;
    show(next);
  });
}

export function goTo(cursor: Id | undefined): void {
  if (cursor !== undefined && cursor !== current.value.cursor) show({ ...current.value, cursor });
}

/** A change that is no step of its own: a review, the engine's reply, the next letter of a word. */
export function amend(changes: Partial<Entry>): void {
  const next = { ...current.value, ...changes };
  show(next.id ? keep(next) : next);
}

/** A change that Undo takes back. */
export function change(study: Study, cursor = current.value.cursor): void {
  const past = [...current.value.past, stepOf(current.value)].slice(-MOST_STEPS);
  amend({ study, cursor, past, future: [] });
}

export function undo(): void {
  const { past, future } = current.value;
  const step = past.at(-1);
  if (step) amend({ ...step, past: past.slice(0, -1), future: [...future, stepOf(current.value)] });
}

export function redo(): void {
  const { past, future } = current.value;
  const step = future.at(-1);
  if (step) amend({ ...step, past: [...past, stepOf(current.value)], future: future.slice(0, -1) });
}

function stepOf({ study, cursor }: Step): Step {
  return { study, cursor };
}

/** One stay at a position. A later stay at the same position is another spot. */
export interface Spot {
  readonly setup: Setup;
  /** The same for all the stones of one turn. */
  readonly turn: object;
}

const place = computed(() => {
  const { study, cursor } = current.value;
  const { moves, pending } = setupAt(study, cursor);
  const standing = [cursor === study.end, nodeAt(study.tree, cursor).ending, Boolean(study.draft)];
  return { turn: JSON.stringify([visits.value, moves, standing]), stones: pending.join() };
});
const turnKey = computed(() => place.value.turn);
const stonesKey = computed(() => place.value.stones);
const turn = computed(() => ({ key: turnKey.value }));

export const spot = computed((): Spot => {
  const [{ study, cursor }] = [current.peek(), stonesKey.value];
  return { setup: setupAt(study, cursor), turn: turn.value };
});

/** A value that holds for the spot where it is set, and lapses with it. Requests and answers are. */
export class AtSpot<T> {
  #held = signal<[Spot, T | undefined]>();
  #value = computed(() => (this.#held.value?.[0] === spot.value ? this.#held.value[1] : undefined));

  get value(): T | undefined {
    return this.#value.value;
  }

  set value(value: T | undefined) {
    this.#held.value = [spot.peek(), value];
  }
}
