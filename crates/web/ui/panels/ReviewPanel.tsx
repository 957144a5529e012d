/** Starting a review, and what it found. It has its full height from the start of a review. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Review } from "../game/review";
import { ROOT } from "../game/tree";
import {
  counted,
  JUDGEMENTS,
  markClass,
  markOf,
  moveNumber,
  percent,
  shortMove,
  sideName,
  verdictText,
} from "../game/wording";
import { faultsOf, mistakes } from "../learning/mistakes";
import { Side } from "../messages";
import { beginExercise } from "../state/exercise";
import { showBetterLine, visit } from "../state/moves";
import { spelt } from "../state/naming";
import { game, type View } from "../state/position";
import {
  EFFORTS,
  type Effort,
  isReviewing,
  searchedTurns,
  startReview,
  stopReview,
  verdicts,
} from "../state/review";
import { Button, Select, StoneIcon } from "../widgets";
import { ReviewGraph } from "./ReviewGraph";

export function ReviewPanel({ view }: { view: View }): JSX.Element {
  const [effort, setEffort] = useState<Effort>("Standard");
  const efforts = (Object.keys(EFFORTS) as Effort[]).map((name): [Effort, string] => [name, name]);
  const { review, study } = view;
  return (
    <section class="panel review" aria-label="Review">
      <header>
        <h2>Review</h2>
        {isReviewing.value ? (
          <progress
            aria-label="Turns judged"
            value={searchedTurns.value}
            max={review?.moves.length}
          />
        ) : (
          <Select label="Effort" options={efforts} value={effort} onChange={setEffort} />
        )}
        <Button
          label={isReviewing.value ? "Cancel" : "Review game"}
          disabled={study.end === ROOT && !isReviewing.value}
          onClick={isReviewing.value ? stopReview : () => startReview(effort)}
        />
      </header>
      {review && (
        <>
          <ReviewGraph view={view} turns={review.moves.length} />
          <Verdict view={view} />
          <Summary view={view} review={review} />
          <Highlights view={view} review={review} />
        </>
      )}
    </section>
  );
}

function Verdict({ view }: { view: View }): JSX.Element {
  const verdict = verdicts.value.get(view.node);
  if (!verdict) {
    return (
      <p class="verdict note">
        The area shows who is likely to win, and the line the lead with its doubt. Choose a move to
        see its verdict.
      </p>
    );
  }
  const judged = JUDGEMENTS.get(verdict.judgement)?.name;
  const words = spelt(verdictText(verdict));
  const label = judged && words.toLowerCase().startsWith(judged) ? judged.length + 1 : 0;
  return (
    <p class="verdict">
      <b class={judged}>{words.slice(0, label)}</b>
      {words.slice(label)}{" "}
      {verdict.best !== verdict.played && (
        <button
          type="button"
          class="link"
          title={spelt(verdict.best)}
          onClick={() => showBetterLine(verdict)}
        >
          Show {spelt(shortMove(verdict.best))}
        </button>
      )}
    </p>
  );
}

interface Props {
  view: View;
  review: Review;
}

function Summary(props: Props): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">Accuracy</th>
          {[...JUDGEMENTS.values()].map(({ name, plural, mark }) => (
            <th scope="col" key={name} class={name} title={plural} aria-label={plural}>
              {mark}
            </th>
          ))}
          <th scope="col">Learn from them</th>
        </tr>
      </thead>
      <tbody>
        <PlayerRow {...props} side={Side.FIRST} />
        <PlayerRow {...props} side={Side.SECOND} />
      </tbody>
    </table>
  );
}

function PlayerRow({ view, review, side }: Props & { side: Side }): JSX.Element {
  const { accuracy } = (side === Side.FIRST ? review.summary?.first : review.summary?.second) ?? {};
  const [faults, name] = [faultsOf(review, side), sideName(game.value, side)];
  return (
    <tr>
      <th scope="row">
        <StoneIcon side={side} /> {name}
      </th>
      <td class="accuracy">{accuracy === undefined ? "–" : percent(accuracy / 100)}</td>
      {[...JUDGEMENTS.keys()].map((judgement) => (
        <td key={judgement}>{faults.filter((turn) => turn.judgement === judgement).length}</td>
      ))}
      <td>
        <Button
          label={`Retry as ${name}`}
          disabled={faults.length === 0 || isReviewing.value}
          onClick={() => beginExercise(mistakes(view.study, review, side))}
        />
      </td>
    </tr>
  );
}

/** The turning points or, until there are any, how far the review has come. */
function Highlights({ view, review: { moves, reached, summary } }: Props): JSX.Element {
  if (reached < moves.length && !isReviewing.value) {
    const extent = `${reached} of ${counted(moves.length, "turn")}`;
    return <p class="highlights problem" role="status">{`This review stopped after ${extent}.`}</p>;
  }
  const turning = [...verdicts.value].filter(([, { ply }]) => summary?.turningPoints.includes(ply));
  return (
    <p class="highlights">
      {turning.length > 0 && <span>Turning points</span>}
      {turning.map(([node, verdict]) => (
        <button
          type="button"
          key={node.id}
          class={markClass(markOf(node, verdict))}
          title={spelt(node.move)}
          onClick={() => visit(node)}
        >
          {moveNumber(view.study.opener, node.ply)}
        </button>
      ))}
    </p>
  );
}
