/** Starting a review, and what it found. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lineAfter, type Node } from "../game/tree";
import {
  capitalised,
  JUDGEMENTS,
  markClass,
  markOf,
  moveNumber,
  percent,
  points,
  shortMove,
  sideName,
} from "../game/wording";
import { type PlayerSummary, type ReviewSummary, Side, type TurnReview } from "../messages";
import { goTo, showBetterLine } from "../state/moves";
import { spelt } from "../state/naming";
import {
  EFFORTS,
  type Effort,
  judgedTurns,
  reviewing,
  startReview,
  stopReview,
  summary,
} from "../state/review";
import { cursor, game, study } from "../state/store";
import { Button, Select, StoneIcon } from "../widgets";
import { ReviewGraph } from "./ReviewGraph";

export function ReviewPanel(): JSX.Element {
  const [effort, setEffort] = useState<Effort>("Standard");
  const line = lineAfter(study.value.root);
  const efforts = (Object.keys(EFFORTS) as Effort[]).map((name): [Effort, string] => [name, name]);
  return (
    <section class="panel review" aria-label="Review">
      <header>
        <h2>Review</h2>
        {reviewing.value ? (
          <>
            <progress aria-label="Turns judged" value={judgedTurns.value} max={reviewing.value} />
            <Button label="Cancel" onClick={stopReview} />
          </>
        ) : (
          <>
            <Select label="Effort" options={efforts} value={effort} onChange={setEffort} />
            <Button
              label="Review game"
              disabled={line.length === 0}
              onClick={() => startReview(effort)}
            />
          </>
        )}
      </header>
      {line.some((node) => node.review) && (
        <>
          <ReviewGraph line={line} />
          <Verdict node={cursor.value} />
        </>
      )}
      {summary.value && <Summary summary={summary.value} line={line} />}
    </section>
  );
}

function Verdict({ node }: { node: Node }): JSX.Element {
  const { review } = node;
  if (!review) return <p class="verdict">Choose a move of the game to see its verdict.</p>;
  const judged = JUDGEMENTS.get(review.judgement)?.name;
  const label = judged ? `${capitalised(judged)}:` : "";
  const words = spelt(review.verdict || bareVerdict(review)).replace(label, "");
  return (
    <p class="verdict">
      {judged && <b class={judged}>{label}</b>}
      {words}{" "}
      {review.best !== review.played && (
        <button
          type="button"
          class="link"
          title={spelt(review.best)}
          onClick={() => showBetterLine(node)}
        >
          Show {spelt(shortMove(review.best))}
        </button>
      )}
    </p>
  );
}

/** For a review that an earlier version has stored, which has figures but no words. */
function bareVerdict({ best, played, pointsLoss = 0 }: TurnReview): string {
  return best === played ? "No better move was found." : ` Loses ${points(pointsLoss, 1)} points.`;
}

function Summary({ summary, line }: { summary: ReviewSummary; line: Node[] }): JSX.Element {
  const turningPoints = summary.turningPoints.flatMap((ply) => line[ply - 1] ?? []);
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Accuracy</th>
            {[...JUDGEMENTS.values()].map(({ name, plural }) => (
              <th scope="col" key={name} class={name}>
                {plural}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <PlayerRow side={Side.FIRST} player={summary.first} />
          <PlayerRow side={Side.SECOND} player={summary.second} />
        </tbody>
      </table>
      {turningPoints.length > 0 && (
        <p class="turning-points">
          <span>Turning points</span>
          {turningPoints.map((node) => (
            <button
              type="button"
              key={node.ply}
              class={markClass(markOf(node))}
              title={spelt(node.move)}
              onClick={() => goTo(node)}
            >
              {moveNumber(study.value.opener, node.ply)} {spelt(shortMove(node.move))}
            </button>
          ))}
        </p>
      )}
    </>
  );
}

function PlayerRow({ side, player }: { side: Side; player?: PlayerSummary }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <StoneIcon side={side} /> {sideName(game.value, side)}
      </th>
      <td class="accuracy">
        {player?.accuracy === undefined ? "–" : percent(player.accuracy / 100)}
      </td>
      <td>{player?.inaccuracies}</td>
      <td>{player?.mistakes}</td>
      <td>{player?.blunders}</td>
    </tr>
  );
}
