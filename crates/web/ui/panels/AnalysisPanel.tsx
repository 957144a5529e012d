/** Live analysis: the evaluation, the lines, and the switches for the overlays. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
import {
  type Analysis,
  type Evaluation,
  Family,
  Outcome,
  type State,
  StopReason,
  TurnKind,
} from "../messages";
import { analysis, isSearching, searchDeeper, stopSearch } from "../state/analysis";
import { play } from "../state/moves";
import { spelt } from "../state/naming";
import { isOpen, previewed, settled } from "../state/position";
import { configure, draft, game, type Overlay, settings, spot, study } from "../state/store";
import { Button, Select } from "../widgets";

const MOST_SHOWN_TURNS = 8;
const LINE_COUNTS = [1, 2, 3, 4, 5];

const OVERLAYS: [Family, Overlay, label: string, meaning: string][] = [
  [Family.FLIP, "safe", "Safe stones", "A shield marks each stone that cannot be flipped"],
  [Family.FLIP, "unstable", "Unstable cells", "How many stones each side would flip there"],
  [Family.GROW, "ownership", "Ownership", "The larger the square, the surer its owner"],
  [Family.GROW, "kinds", "Place or grow", "The best turn of each kind, marked by its initial"],
];

const FINAL_SHARES = new Map<Outcome | undefined, number>([
  [Outcome.FIRST_WINS, 1],
  [Outcome.DRAW, 0.5],
  [Outcome.SECOND_WINS, 0],
]);

export function EvaluationBar(): JSX.Element {
  const evaluation = analysis.value?.evaluation;
  const share = evaluation ? firstShare(evaluation) : FINAL_SHARES.get(settled.value?.state.result);
  // Between answers the bar is blank, but keeps its height so that it moves from there.
  const height = useRef(0.5);
  height.current = share ?? height.current;
  const look = !settings.value.live || draft.value ? "off" : share === undefined ? "blank" : "";
  return (
    <div class={`evaluation-bar ${look}`} aria-hidden="true">
      <div style={{ "--share": `${100 * height.current}%` }} />
    </div>
  );
}

function effort({ depth, nodes, stop }: Analysis, state: State): string {
  const count = new Intl.NumberFormat("en", { notation: "compact" }).format(nodes);
  const reach = state.family === Family.FLIP ? `depth ${depth} · ` : "";
  return stop === StopReason.SOLVED
    ? "solved"
    : `${reach}${count} ${nodes === 1n ? "node" : "nodes"}`;
}

export function AnalysisPanel({ state }: { state: State }): JSX.Element {
  const { live } = settings.value;
  const found = live ? analysis.value : undefined;
  const idle = state.result ? "The game is over" : isSearching.value ? "Searching…" : "Paused";
  const finished = Boolean(state.result) || found?.stop === StopReason.SOLVED;
  return (
    <section
      class="panel analysis"
      aria-label="Analysis"
      data-searching={String(isSearching.value)}
    >
      <header>
        <input
          type="checkbox"
          class="switch"
          aria-label="Live analysis"
          checked={live}
          onChange={() => configure({ live: !live })}
        />
        {found?.evaluation && (
          <span class="lead">
            {lead(found.evaluation)}
            <small title="The standard error of the lead">{doubt(found.evaluation)}</small>
          </span>
        )}
        <div>
          <h2>{found?.evaluation ? outlook(game.value, found.evaluation) : "Analysis"}</h2>
          <small>{found ? effort(found, state) : live ? idle : "Off"}</small>
        </div>
        {live && isSearching.value && <Button label="Stop" icon="stop" onClick={stopSearch} />}
        {live && !isSearching.value && !finished && (
          <Button label="Deeper" icon="deeper" onClick={searchDeeper} />
        )}
      </header>
      {live && !state.result && <Lines found={found} />}
      {live && !state.result && <Switches family={state.family} />}
    </section>
  );
}

function Lines({ found }: { found?: Analysis }): JSX.Element {
  const { lines, overlays } = settings.value;
  const kinds = (overlays.includes("kinds") && found?.explanation?.bestTurns) || [];
  useEffect(() => endPreview, []);
  return (
    <ol class="lines" onPointerLeave={endPreview} onFocusOut={endPreview}>
      {LINE_COUNTS.slice(0, lines).map((rank) => {
        const line = found?.lines[rank - 1];
        return line ? <Line key={rank} {...line} /> : <li key={rank} />;
      })}
      {kinds.map(({ kind, move, evaluation }) => (
        <Line key={TurnKind[kind]} moves={[move]} evaluation={evaluation} title={TurnKind[kind]} />
      ))}
    </ol>
  );
}

function endPreview(): void {
  previewed.value = undefined;
}

interface LineProps {
  moves: string[];
  evaluation?: Evaluation;
  tied?: boolean;
  title?: string;
}

function Line({ moves, evaluation, tied, title }: LineProps): JSX.Element {
  const from = spot.value;
  const turn = (move: string, index: number): JSX.Element => {
    const number = moveNumber(study.value.opener, from.node.ply + index + 1);
    const upToHere = moves.slice(0, index + 1);
    const show = (): void => {
      previewed.value = { from, moves: upToHere };
    };
    const follow = (): void => {
      if (isOpen.value && from === spot.value) play(upToHere);
    };
    return (
      <button
        type="button"
        key={index}
        title={spelt(move)}
        onPointerMove={show}
        onFocus={show}
        onClick={follow}
      >
        {(index === 0 || number.endsWith(".")) && <span class="number">{number}</span>}
        {spelt(shortMove(move))}
        {index === 0 && !title && (
          <small> {spelt(difference(move, analysis.value?.bestMove ?? ""))}</small>
        )}
      </button>
    );
  };
  return (
    <li>
      {evaluation && (
        <span
          class={`worth ${firstShare(evaluation) >= 0.5 ? "first" : "second"}`}
          title={`${outlook(game.value, evaluation)}, lead ${lead(evaluation)} ${doubt(evaluation)}`}
        >
          {lead(evaluation)}
        </span>
      )}
      {tied && <em title="The search cannot tell this line from the first">Tied</em>}
      {title && <em>{capitalised(title.toLowerCase())}</em>}
      <span class="turns">{moves.slice(0, MOST_SHOWN_TURNS).map(turn)}</span>
    </li>
  );
}

function Switches({ family }: { family: Family }): JSX.Element {
  const { overlays, lines } = settings.value;
  const toggle = (name: Overlay): void => {
    const others = overlays.filter((overlay) => overlay !== name);
    configure({ overlays: overlays.includes(name) ? others : [...others, name] });
  };
  return (
    <footer>
      {OVERLAYS.filter(([owner]) => owner === family).map(([, name, label, meaning]) => (
        <label key={name} class="check" title={meaning}>
          <input type="checkbox" checked={overlays.includes(name)} onChange={() => toggle(name)} />
          {label}
        </label>
      ))}
      <Select
        label="Lines"
        options={LINE_COUNTS.map((count) => [count, String(count)])}
        value={lines}
        onChange={(lines) => configure({ lines })}
      />
    </footer>
  );
}
