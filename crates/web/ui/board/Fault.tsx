/** A verdict on the board: the stones at fault, where they belonged, and where the idea shows. */

import type { JSX } from "preact";
import { corrections } from "../game/review";
import { cellsOf } from "../game/wording";
import { Family, type TurnReview } from "../messages";
import { Arrow, type Scene } from "./Advice";
import { Glyphs } from "./Glyph";
import { each, type Marks } from "./marks";

export function faultMarks(verdict: TurnReview, family: Family): Marks {
  const shown = each(
    verdict.ideas.flatMap((idea) => idea.cells),
    "idea",
  );
  const moved =
    family === Family.FLIP
      ? [{ played: cellsOf(verdict.played).slice(-1), better: cellsOf(verdict.best).slice(-1) }]
      : corrections(verdict);
  return new Map([
    ...shown,
    ...moved.flatMap(({ better }) => each(better, "better")),
    ...moved.flatMap(({ played }) => each(played, "fault")),
  ]);
}

/** An arrow is the better jump, or leads from a single stone to its better place. */
function arrows(verdict: TurnReview, family: Family): (readonly string[])[] {
  if (family === Family.FLIP) return [cellsOf(verdict.best)];
  const single = corrections(verdict).filter(({ played }) => played.length === 1);
  return single.map(({ played, better }) => [...played, ...better]);
}

export function Fault({ layout, state, verdict }: Scene & { verdict: TurnReview }): JSX.Element {
  return (
    <g class="advice correction">
      {arrows(verdict, state.family).map((cells) => {
        const [from, to] = cells.map((cell) => layout.centres.get(cell));
        return from && to && cells.length === 2 && <Arrow key={cells.join()} from={from} to={to} />;
      })}
      <Glyphs layout={layout} state={state} marks={faultMarks(verdict, state.family)} />
    </g>
  );
}
