/** Live analysis: the evaluation, the switches for the overlays, and the lines. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { doubt, firstShare, lead, outlook } from "../game/wording";
import { type Analysis, Family, Outcome, type State, StopReason } from "../messages";
import { analysis, isLive, isSearching, searchDeeper, stopSearch } from "../state/analysis";
import { game, settled, type View } from "../state/position";
import { configure, type Overlay, settings } from "../state/settings";
import { Button, Select } from "../widgets";
import { Lines } from "./Lines";

const LINE_COUNTS = [1, 2, 3, 4, 5];

const OVERLAYS: [Family, Overlay, label: string, meaning: string][] = [
  [Family.FLIP, "safe", "Safe stones", "Shield: the stone cannot be flipped."],
  [Family.FLIP, "unstable", "Unstable cells", "Number: what that side would flip there."],
  [Family.GROW, "ownership", "Ownership", "Square: the likely owner, larger if surer."],
  [Family.GROW, "kinds", "Place or grow", "P, G, B: best placement, growth, balance turn."],
];

const FINAL_SHARES = new Map<Outcome | undefined, number>([
  [Outcome.FIRST_WINS, 1],
  [Outcome.DRAW, 0.5],
  [Outcome.SECOND_WINS, 0],
]);

export function EvaluationBar({ view }: { view: View }): JSX.Element {
  const evaluation = analysis.value?.evaluation;
  const share = evaluation ? firstShare(evaluation) : FINAL_SHARES.get(settled.value?.state.result);
  // Between answers the bar is blank, but keeps its height so that it moves from there.
  const height = useRef(0.5);
  height.current = share ?? height.current;
  const look = !isLive.value || view.study.draft ? "off" : share === undefined ? "blank" : "";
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

export function AnalysisPanel({ view }: { view: View }): JSX.Element {
  const { live } = settings.value;
  return (
    <section class="panel analysis" aria-label="Analysis">
      <Outlook state={view.state} live={live} />
      {live && <Switches family={view.state.family} />}
      {live && <Lines view={view} />}
    </section>
  );
}

function Outlook({ state, live }: { state: State; live: boolean }): JSX.Element {
  const found = live ? analysis.value : undefined;
  const idle = state.result ? "The game is over" : isSearching.value ? "Searching…" : "Paused";
  const finished = Boolean(state.result) || found?.stop === StopReason.SOLVED;
  return (
    <header>
      <input
        type="checkbox"
        class="switch"
        aria-label="Live analysis"
        checked={live}
        onChange={() => configure({ live: !live })}
      />
      <div>
        {found?.evaluation && (
          <span class="lead">
            {lead(found.evaluation)}
            <small title="The standard error of the lead">{doubt(found.evaluation)}</small>
          </span>
        )}
        <h2>{found?.evaluation ? outlook(game.value, found.evaluation) : "Analysis"}</h2>
        <small>{found ? effort(found, state) : live ? idle : "Off"}</small>
      </div>
      {live && (
        <span class="pair">
          <Button
            label="Stop"
            icon="stop"
            kind="bare"
            disabled={!isSearching.value}
            onClick={stopSearch}
          />
          <Button
            label="Deeper"
            icon="deeper"
            kind="bare"
            disabled={finished}
            onClick={searchDeeper}
          />
        </span>
      )}
    </header>
  );
}

function Switches({ family }: { family: Family }): JSX.Element {
  const { overlays, lines } = settings.value;
  const offered = OVERLAYS.filter(([owner]) => owner === family);
  const toggle = (name: Overlay): void => {
    const others = overlays.filter((overlay) => overlay !== name);
    configure({ overlays: overlays.includes(name) ? others : [...others, name] });
  };
  return (
    <div class="switches">
      {offered.map(([, name, label, meaning]) => (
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
      {offered.map(
        ([, name, , meaning]) => overlays.includes(name) && <small key={name}>{meaning}</small>,
      )}
    </div>
  );
}
