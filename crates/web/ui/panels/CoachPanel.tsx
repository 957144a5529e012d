/** The task of a lesson or of practice, and what came of the answer. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useEscape } from "../escape";
import { shortMove } from "../game/wording";
import { leaveExercise, nextTask, progress, ruling, task, tryAgain } from "../state/exercise";
import { spelt } from "../state/naming";
import type { View } from "../state/position";
import { Button } from "../widgets";

export function CoachPanel({ view }: { view: View }): JSX.Element | null {
  useEscape(leaveExercise);
  // On a phone it is begun from far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (!progress.value || !task.value) return null;
  const { exercise, index, help } = progress.value;
  const { heading, question, hint, solution } = task.value;
  const isAnswered = view.node.ply === view.lastPly;
  const isRight = ruling.value?.isRight;
  const lead =
    help === "solution"
      ? `The solution is ${shortMove(solution)}.`
      : isRight
        ? "Right."
        : "Not yet.";
  const waiting = isAnswered ? "Judging…" : help ? hint.words : "";
  return (
    <section class="panel coach" aria-label={exercise.title}>
      <header>
        <h2>{exercise.title}</h2>
        <small>{`${index + 1} of ${exercise.tasks.length}`}</small>
        <Button label="Back to my game" icon="close" kind="bare" onClick={leaveExercise} />
      </header>
      <div class="words">
        <p>
          <strong>{spelt(heading)}</strong> {spelt(question)}
        </p>
        <p role="status" class={`ruling ${ruling.value ? (isRight ? "right" : "wrong") : ""}`}>
          {ruling.value && <b>{spelt(lead)} </b>}
          {spelt(ruling.value?.words ?? waiting)}
        </p>
      </div>
      <footer class="actions">
        <Button label="Try again" disabled={!isAnswered} onClick={() => tryAgain()} />
        <Button label="Hint" onClick={() => tryAgain("hint")} />
        <Button label="Solution" onClick={() => tryAgain("solution")} />
        <Button
          label={index + 1 === exercise.tasks.length ? "Finish" : "Next"}
          kind={isRight ? "primary" : undefined}
          onClick={nextTask}
        />
      </footer>
    </section>
  );
}
