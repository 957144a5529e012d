/** Chooses what the board shows: the game, a line being previewed, or the editor's draft. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Draft } from "../game/study";
import { Content, Family, type State } from "../messages";
import { analysis, isHinted, isLive } from "../state/analysis";
import { paint } from "../state/editor";
import { pointedOut } from "../state/exercise";
import { clickCell, selected } from "../state/input";
import { isUsersTurn } from "../state/moves";
import { preview, type View } from "../state/position";
import { verdicts } from "../state/review";
import { settings } from "../state/settings";
import type { Spot } from "../state/store";
import { Advice, type Scene } from "./Advice";
import { Board } from "./Board";
import { Fault } from "./Fault";
import { each, lastMoveMarks, type Marks, turnMarks } from "./marks";

const NONE: Marks = new Map();

export function GameBoard({ view }: { view: View }): JSX.Element {
  // Coming back from a preview must not play the last move's animation again.
  const previewedFrom = useRef<Spot | undefined>(undefined);
  if (preview.value) previewedFrom.current = view.spot;
  if (view.study.draft) return <DraftBoard base={view.state} draft={view.study.draft} />;

  const state = preview.value ?? view.state;
  const trail = state.pending.length > 0 ? NONE : lastMoveMarks(state.moves.at(-1) ?? "");
  const help = isUsersTurn(view) && !preview.value ? turnMarks(state, selected.value ?? "") : NONE;
  // Flip stones carry an emblem, so there the lit tiles alone show the last move.
  const last = state.family === Family.GROW ? trail : NONE;
  const ringed = each(help === NONE || selected.value ? [] : worthALook(state), "look");
  const marks = new Map([...last, ...help, ...ringed]);
  const before = previewedFrom.current === view.spot ? undefined : view.before;
  return (
    <Board {...{ state, before, marks, trail }} onCell={clickCell}>
      {(layout) => !preview.value && <Remarks layout={layout} state={state} view={view} />}
    </Board>
  );
}

/** Of the cells that a hint names, those that can be clicked to some purpose. */
function worthALook({ playable, flipMoves }: State): string[] {
  const ends = flipMoves.flatMap(({ from, to }) => [...from, to]);
  return pointedOut.value.filter((cell) => playable.includes(cell) || ends.includes(cell));
}

/** A component of its own, so that a running search redraws nothing else. */
function Remarks({ view, ...scene }: Scene & { view: View }): JSX.Element {
  const advice = (isLive.value || isHinted.value) && analysis.value;
  const overlays = isLive.value ? settings.value.overlays : [];
  const verdict = verdicts.value.get(view.node);
  const busy = scene.state.pending.length > 0 || selected.value || isHinted.value;
  const fault = verdict?.judgement && !busy ? verdict : undefined;
  return (
    <>
      {advice && <Advice {...scene} advice={advice} overlays={overlays} showsMove={!fault} />}
      {fault && <Fault {...scene} verdict={fault} />}
    </>
  );
}

function DraftBoard({ base, draft }: { base: State; draft: Draft }): JSX.Element {
  const cells = base.cells.map((cell, index) => {
    return { ...cell, content: draft.contents[index] ?? Content.VACANT };
  });
  const onCell = (name: string): void => paint(cells.findIndex((cell) => cell.name === name));
  return <Board state={{ ...base, cells }} marks={NONE} trail={NONE} onCell={onCell} />;
}
