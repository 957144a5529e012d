/** Working through an exercise. Each task is a game that is not kept, so the user's own is safe. */

import { batch, computed, signal } from "@preact/signals";
import { newEntry } from "../game/entry";
import { changed, nodeAt, withLine } from "../game/tree";
import type { Exercise, Ruling } from "../learning/task";
import { follow } from "../server";
import { settled } from "./position";
import { AtSpot, open, ownEntry, visits } from "./store";

export type Help = "hint" | "solution";

interface Progress {
  readonly exercise: Exercise;
  readonly index: number;
  readonly help?: Help;
  readonly visit: number;
}

const begun = signal<Progress>();
/** It lapses when another game is opened. */
export const progress = computed(() =>
  begun.value?.visit === visits.value ? begun.value : undefined,
);
export const task = computed(() => progress.value?.exercise.tasks[progress.value.index]);
export const pointedOut = computed(() => (progress.value?.help && task.value?.hint.cells) || []);
export const ruling = new AtSpot<Ruling>();

function setTask(exercise: Exercise, index: number, help?: Help): void {
  const task = exercise.tasks[index];
  if (!task) {
    leaveExercise();
    return;
  }
  const { tree, end } = task.study;
  const [shown, cursor] =
    help === "solution"
      ? withLine(tree, end, [task.solution])
      : [changed(tree, end, { pending: (help && task.hint.stones) || [] }), end];
  const entry = newEntry({ ...task.study, tree: shown }, cursor);
  batch(() => {
    open({ ...entry, id: "", lastPly: nodeAt(tree, end).ply + 1 });
    begun.value = { exercise, index, help, visit: visits.value };
  });
}

export function beginExercise(exercise: Exercise): void {
  setTask(exercise, 0);
}

export function leaveExercise(): void {
  open(ownEntry);
}

export function nextTask(): void {
  if (progress.value) setTask(progress.value.exercise, progress.value.index + 1);
}

export function tryAgain(help?: Help): void {
  if (progress.value) setTask(progress.value.exercise, progress.value.index, help);
}

export function judgeAnswers(): void {
  follow(() => {
    const [view, judge] = [settled.value, task.value?.judge];
    if (!view || !judge || view.node.ply !== view.lastPly || ruling.value) return;
    return async (signal) => {
      const given = await judge(view.state, signal);
      if (!signal.aborted) ruling.value = given;
    };
  });
}
