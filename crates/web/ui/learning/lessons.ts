/** A lesson for each hex game: its rules, and then the ideas that its players go by. */

import { create } from "@bufbuild/protobuf";
import { newStudy } from "../game/study";
import { SetupSchema, Side } from "../messages";
import { HEXSYMPLE } from "./hexsymple";
import { HEXXAGON } from "./hexxagon";
import type { Exercise, Step, Task } from "./task";

function taskOf(game: string, step: Step): Task {
  const { position, mover = Side.FIRST, goal, moral, amiss } = step;
  return {
    ...step,
    study: newStudy(create(SetupSchema, { game, position }), mover),
    judge: (after) => {
      const isRight = goal(after, after.moves.at(-1) ?? "");
      return { isRight, words: isRight ? moral : amiss };
    },
  };
}

function lesson(game: string, title: string, steps: Step[]): [string, Exercise] {
  return [game, { title, tasks: steps.map((step) => taskOf(game, step)) }];
}

export const LESSONS = new Map([
  lesson("hexxagon", "Learn Hexxagon", HEXXAGON),
  lesson("hexsymple", "Learn Hexsymple", HEXSYMPLE),
]);
