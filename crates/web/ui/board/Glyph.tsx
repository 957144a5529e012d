/** The shape of each mark, on the board and in its legend. */

import type { JSX } from "preact";
import type { State } from "../messages";
import { type Layout, onto } from "./geometry";
import { MARKS, type Mark, type Marks } from "./marks";

const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SHAPES: Record<Mark, string> = {
  last: circle(0.11),
  selected: circle(0.43),
  clone: circle(0.17),
  jump: circle(0.2),
  growth: circle(0.12),
  balance: "M-.11 0h.22M0-.11v.22",
  forbidden: "M-.14-.14.14.14M.14-.14-.14.14",
  pending: circle(0.2),
  grown: "M-.17.01-.05.13.17-.12",
  growing: "M0-.2.19.13h-.38Z",
  fault: "M-.2-.2.2.2M.2-.2-.2.2",
  better: circle(0.3),
  idea: "M0-.27.27 0 0 .27-.27 0Z",
  look: circle(0.44),
};

function Glyph({
  mark,
  cell,
  transform,
}: {
  mark: Mark;
  cell?: string;
  transform?: string;
}): JSX.Element {
  return <path class={`glyph ${mark}`} d={SHAPES[mark]} data-at={cell} transform={transform} />;
}

interface Props {
  layout: Layout;
  state: State;
  marks: Marks;
}

/** A mark on a whole group tints all its tiles, but only its middle stone bears the glyph. */
export function Glyphs({ layout, state, marks }: Props): JSX.Element {
  const bearers = new Set(state.groups.map(({ cells }) => cells[cells.length >> 1]));
  const borne = [...marks].filter(([cell, mark]) => {
    return (mark !== "grown" && mark !== "growing") || bearers.has(cell);
  });
  return (
    <g class="glyphs">
      {borne.map(([cell, mark]) => (
        <Glyph key={cell} mark={mark} cell={cell} transform={onto(layout, cell)} />
      ))}
    </g>
  );
}

export function Legend({ marks }: { marks: Mark[] }): JSX.Element {
  return (
    <span class="legend">
      {marks.map((mark) => (
        <span key={mark}>
          <svg viewBox="-.38 -.38 .76 .76" aria-hidden="true">
            <Glyph mark={mark} />
          </svg>
          {MARKS[mark]}
        </span>
      ))}
    </span>
  );
}
