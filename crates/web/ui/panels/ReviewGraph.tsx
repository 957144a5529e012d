/**
 * The game at a glance. The area is the first player's expected result, and the line that player's
 * lead, in a band as wide as the doubt. A click or a drag goes to a turn.
 */

import type { JSX } from "preact";
import type { Node } from "../game/tree";
import { doubt, firstShare, lead, markClass, markOf, moveNumber, outlook } from "../game/wording";
import type { Evaluation } from "../messages";
import { visit } from "../state/moves";
import { game, type View } from "../state/position";
import { verdicts } from "../state/review";

/** The band reaches this many standard errors to either side. */
const ERRORS = 2;
/** A click this near a fault means the fault. */
const REACH_PX = 10;

interface Point {
  node: Node;
  evaluation: Evaluation;
  judged: string;
  /** From 0 to 100, as is every height. */
  x: number;
}

function nearest(
  points: Point[],
  { clientX, currentTarget }: MouseEvent,
  snaps: boolean,
): Node | undefined {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const away = ({ x }: Point): number => Math.abs(left + (x * width) / 100 - clientX);
  const sorted = points.toSorted((one, other) => away(one) - away(other));
  return (sorted.find((it) => snaps && it.judged && away(it) < REACH_PX) ?? sorted[0])?.node;
}

export function ReviewGraph({ view, turns }: { view: View; turns: number }): JSX.Element {
  const points = [...verdicts.value].flatMap(([node, verdict]): Point[] => {
    const evaluation = verdict.playedEvaluation;
    const judged = verdict.judgement ? markClass(markOf(node, verdict)) : "";
    return evaluation ? [{ node, evaluation, judged, x: (100 * (node.ply - 0.5)) / turns }] : [];
  });
  const extent = ({ evaluation: { firstLead = 0, leadError = 0 } }: Point): number =>
    Math.abs(firstLead) + ERRORS * leadError;
  const scale = 5 * Math.ceil(Math.max(1, ...points.map(extent)) / 5);
  const height = ({ firstLead = 0, leadError = 0 }: Evaluation, errors = 0): number =>
    50 - (46 * (firstLead + errors * leadError)) / scale;
  const trace = (row: Point[], y: (evaluation: Evaluation) => number): string =>
    row.map(({ x, evaluation }) => `${x},${y(evaluation)}`).join(" ");
  const share = (evaluation: Evaluation): number => 100 - 100 * firstShare(evaluation);
  const [first, last] = [points[0], points.at(-1)];
  const end = (100 * (last?.node.ply ?? 0)) / turns;
  const current = points.find(({ node }) => node.id === view.cursor);
  const figures =
    current &&
    `${outlook(game.value, current.evaluation)} · ${lead(current.evaluation)} ${doubt(current.evaluation)}`;
  const go = (event: MouseEvent, snaps: boolean): void => {
    const node = nearest(points, event, snaps);
    if (node) visit(node);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys walk the game from anywhere
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="The game, turn by turn"
      aria-valuemin={0}
      aria-valuemax={turns}
      aria-valuenow={view.node.ply}
      aria-valuetext={current && `${moveNumber(view.study.opener, view.node.ply)} ${figures}`}
      onClick={(event) => go(event, true)}
      onPointerMove={(event) => event.buttons === 1 && go(event, false)}
    >
      {first && last && (
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <rect class="second" width={end} height="100" />
          <polygon
            class="first"
            points={`0,100 0,${share(first.evaluation)} ${trace(points, share)} ${end},${share(last.evaluation)} ${end},100`}
          />
          <path class="even" d="M0 50H100" />
          <polygon
            class="doubt"
            points={`${trace(points, (it) => height(it, ERRORS))} ${trace(points.toReversed(), (it) => height(it, -ERRORS))}`}
          />
          <polyline points={trace(points, height)} />
        </svg>
      )}
      {current && <span class="now" style={{ left: `${current.x}%` }} />}
      {points.map(
        ({ node, evaluation, judged, x }) =>
          judged && (
            <i
              key={node.id}
              class={judged}
              style={{ left: `${x}%`, top: `${height(evaluation)}%` }}
            />
          ),
      )}
      {first && <small class="scale">{`+${scale}`}</small>}
      {figures && <small class="figures">{figures}</small>}
    </div>
  );
}
