/** The first player's expected result through the game. A click goes to that turn. */

import type { JSX } from "preact";
import type { Node } from "../game/tree";
import { firstShare, JUDGEMENTS, markClass, moveNumber, outlook, shortMove } from "../game/wording";
import { goTo } from "../state/moves";
import { spelt } from "../state/naming";
import { cursor, game, study } from "../state/store";

export function ReviewGraph({ line }: { line: Node[] }): JSX.Element {
  const points = line.flatMap((node) => {
    const evaluation = node.review?.playedEvaluation;
    if (!evaluation) return [];
    const [x, y] = [(100 * (node.ply - 0.5)) / line.length, 100 - 100 * firstShare(evaluation)];
    return [{ node, evaluation, x, y }];
  });
  const curve = points.map(({ x, y }) => `L${x} ${y}`).join("");
  const end = (100 * (points.at(-1)?.node.ply ?? 0)) / line.length;
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="second" width={end} height="100" />
        <path class="first" d={`M0 100V${points[0]?.y ?? 100}${curve}H${end}V100Z`} />
        <path class="even" d="M0 50H100" />
      </svg>
      {points.map(({ node, evaluation, x, y }) => {
        const mark = (node.review && JUDGEMENTS.get(node.review.judgement)?.mark) ?? "";
        const turn = `${moveNumber(study.value.opener, node.ply)} ${spelt(shortMove(node.move))}${mark}`;
        const label = `${turn}: ${outlook(game.value, evaluation)}`;
        return (
          <button
            type="button"
            key={node.ply}
            class={markClass(mark)}
            style={{ left: `${x}%`, width: `${100 / line.length}%`, "--height": `${y}%` }}
            title={label}
            aria-label={label}
            aria-current={node === cursor.value ? "step" : undefined}
            tabIndex={-1}
            onClick={() => goTo(node)}
          />
        );
      })}
    </div>
  );
}
