/** The lines of live analysis. They hold still while they are pointed at. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useEscape } from "../escape";
import {
  capitalised,
  difference,
  doubt,
  firstShare,
  lead,
  moveNumber,
  outlook,
  shortMove,
} from "../game/wording";
import { type Analysis, type Evaluation, Family, TurnKind } from "../messages";
import { analysis } from "../state/analysis";
import { isUsersTurn, play } from "../state/moves";
import { spelt } from "../state/naming";
import { game, previewed, type View } from "../state/position";
import { settings } from "../state/settings";
import { type Spot, spot } from "../state/store";

const MOST_SHOWN_TURNS = 8;
/** Place, grow and balance. */
const KINDS = 3;

function endPreview(): void {
  previewed.value = undefined;
}

export function Lines({ view }: { view: View }): JSX.Element {
  const { lines, overlays } = settings.value;
  const [isPointedAt, setPointedAt] = useState(false);
  const drawn = useRef<{ spot: Spot; found?: Analysis }>({ spot: view.spot });
  const holds = (isPointedAt || previewed.value) && drawn.current.spot === spot.value;
  const found = (holds && drawn.current.found) || analysis.value;
  drawn.current = { spot: spot.value, found };
  useEscape(previewed.value && endPreview);

  const firsts = found?.lines.map(({ moves }) => moves[0] ?? "") ?? [];
  const hasKinds = overlays.includes("kinds") && view.state.family === Family.GROW;
  const rows = Array.from({ length: lines + (hasKinds ? KINDS : 0) }, (_, row): Row | undefined => {
    const [line, turn] = [found?.lines[row], found?.explanation?.bestTurns[row - lines]];
    if (row < lines) return line && { ...line, label: line.tied ? "Tied" : "" };
    return (
      turn && { ...turn, moves: [turn.move], label: capitalised(TurnKind[turn.kind].toLowerCase()) }
    );
  });
  const leave = ({ pointerType }: PointerEvent): void => {
    setPointedAt(false);
    if (pointerType !== "touch") endPreview();
  };
  return (
    <ol
      class="lines"
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={leave}
      onFocusOut={endPreview}
    >
      {rows.map((row, index) => (
        <li key={index}>{row && <Line view={view} row={row} rivals={firsts} />}</li>
      ))}
    </ol>
  );
}

interface Row {
  moves: string[];
  evaluation?: Evaluation;
  label: string;
}

function Line({ view, row, rivals }: { view: View; row: Row; rivals: string[] }): JSX.Element {
  const { moves, evaluation, label } = row;
  /** A finger cannot point, so its first tap previews and its second plays. */
  const onlyPoints = useRef(false);
  const turn = (move: string, index: number): JSX.Element => {
    const number = moveNumber(view.study.opener, view.node.ply + index + 1);
    const upToHere = moves.slice(0, index + 1);
    const isPreviewed = (): boolean => previewed.value?.join(" ") === upToHere.join(" ");
    const show = (): void => {
      if (view.spot === spot.value && !isPreviewed()) previewed.value = upToHere;
    };
    const follow = (): void => {
      if (onlyPoints.current) show();
      else if (view.spot === spot.value && isUsersTurn(view)) play(upToHere);
      onlyPoints.current = false;
    };
    return (
      <button
        type="button"
        key={index}
        title={spelt(move)}
        aria-pressed={isPreviewed()}
        onPointerDown={({ pointerType }) => {
          onlyPoints.current = pointerType === "touch" && !isPreviewed();
        }}
        onPointerMove={({ pointerType }) => pointerType !== "touch" && show()}
        onFocus={show}
        onClick={follow}
      >
        {(index === 0 || number.endsWith(".")) && <span class="number">{number}</span>}
        {spelt(shortMove(move))}
        {index === 0 && <small> {spelt(difference(move, rivals))}</small>}
      </button>
    );
  };
  return (
    <>
      {evaluation && (
        <span
          class={`worth ${firstShare(evaluation) >= 0.5 ? "first" : "second"}`}
          title={`${outlook(game.value, evaluation)}, lead ${lead(evaluation)} ${doubt(evaluation)}`}
        >
          {lead(evaluation)}
        </span>
      )}
      <span class="turns">{moves.slice(0, MOST_SHOWN_TURNS).map(turn)}</span>
      {label && <em>{label}</em>}
    </>
  );
}
