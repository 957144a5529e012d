/** Below the board: what to do next, and the buttons for it. Each button has a place for good. */

import type { JSX } from "preact";
import { useEscape } from "../escape";
import { Family, FlipMoveKind, type State } from "../messages";
import { analysis, hint, isHinted } from "../state/analysis";
import { objection, selected } from "../state/input";
import { isUsersTurn, mayResign, play, takeBack, takingBack } from "../state/moves";
import { mayUrge, moveNow } from "../state/opponent";
import type { View } from "../state/position";
import { dialog } from "../state/settings";
import { Button } from "../widgets";
import { Prompt } from "./Prompt";

/** The move that has no cell to click: a pass, or a growth without the balance stone. */
function closingMove({ flipMoves, pendingMove }: State): string {
  return flipMoves.find((move) => move.kind === FlipMoveKind.PASS)?.move ?? pendingMove;
}

export function playBestMove(): void {
  moveNow(analysis.value?.bestMove);
}

function putDown(): void {
  selected.value = undefined;
  objection.value = undefined;
  isHinted.value = false;
}

function askToResign(): void {
  dialog.value = "resign";
}

export function Controls({ view }: { view: View }): JSX.Element {
  useEscape(Boolean(selected.value || objection.value || isHinted.value) && putDown);
  const { state, lastPly } = view;
  const closing = isUsersTurn(view) ? closingMove(state) : "";
  return (
    <div class="controls">
      <Prompt view={view} />
      <div class="actions">
        <Button
          label="Take back"
          icon="undo"
          repeats
          disabled={!takingBack(view)}
          onClick={takeBack}
        />
        <Button
          label={state.family === Family.FLIP ? "Pass" : "End turn"}
          icon="done"
          kind={closing ? "primary" : undefined}
          disabled={!closing}
          onClick={() => play([closing])}
        />
        {lastPly === undefined && (
          <>
            <Button label="Hint" icon="hint" disabled={!isUsersTurn(view)} onClick={hint} />
            <Button
              label={state.pending.length > 0 ? "Finish turn" : "Move now"}
              icon="now"
              disabled={!mayUrge(view)}
              onClick={playBestMove}
            />
            <Button
              label="Resign"
              icon="resign"
              disabled={!mayResign(view)}
              onClick={askToResign}
            />
          </>
        )}
      </div>
    </div>
  );
}
