/** Chooses what the board shows: the game, a line being previewed, or the editor's draft. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Content, Family, type State } from "../messages";
import { analysis, isHinted } from "../state/analysis";
import { paint } from "../state/editor";
import { acceptsInput, clickCell, selected } from "../state/input";
import { preview, type Shown } from "../state/position";
import { type Draft, draft, settings } from "../state/store";
import { Advice } from "./Advice";
import { Board } from "./Board";
import { lastMoveMarks, type Marks, turnMarks } from "./marks";

const NONE: Marks = new Map();

export function GameBoard({ shown }: { shown: Shown }): JSX.Element {
  // Coming back from a preview must not play the last move's animation again.
  const previewedFrom = useRef<Shown | undefined>(undefined);
  if (preview.value) previewedFrom.current = shown;
  if (draft.value) return <DraftBoard base={shown.state} draft={draft.value} />;

  const state = preview.value ?? shown.state;
  const trail = state.pending.length > 0 ? NONE : lastMoveMarks(state.moves.at(-1) ?? "");
  const help = acceptsInput.value && !preview.value ? turnMarks(state, selected.value) : NONE;
  // Flip stones carry an emblem, so there the lit tiles alone show the last move.
  const marks = state.family === Family.GROW ? new Map([...trail, ...help]) : help;
  const { live, overlays } = settings.value;
  const advice = !preview.value && (live || isHinted.value) ? analysis.value : undefined;
  const before = previewedFrom.current === shown ? undefined : shown.before;
  return (
    <Board {...{ state, before, marks, trail }} onCell={clickCell}>
      {(layout) =>
        advice && <Advice {...{ layout, state, advice }} overlays={live ? overlays : []} />
      }
    </Board>
  );
}

function DraftBoard({ base, draft }: { base: State; draft: Draft }): JSX.Element {
  const cells = base.cells.map((cell, index) => {
    return { ...cell, content: draft.contents[index] ?? Content.VACANT };
  });
  const onCell = (name: string): void => paint(cells.findIndex((cell) => cell.name === name));
  return <Board state={{ ...base, cells }} marks={NONE} trail={NONE} onCell={onCell} />;
}
