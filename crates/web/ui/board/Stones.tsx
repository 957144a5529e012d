/** The stones, and their animation from one position to the next. */

import type { JSX } from "preact";
import { type Cell, Content, Family, type State } from "../messages";
import { centreOf, distance, type Layout, onto } from "./geometry";

const COLOURS = new Map([
  [Content.FIRST, "first"],
  [Content.SECOND, "second"],
]);

/** Shading for the stones. Its colours come from the style sheet. */
export function Gradients(): JSX.Element {
  return (
    <defs>
      {["first", "second"].map((colour) => (
        <radialGradient
          key={colour}
          id={`shade-${colour}`}
          class={colour}
          cx="0.36"
          cy="0.3"
          r="0.8"
        >
          <stop offset="0" class="lit" />
          <stop offset="1" class="shaded" />
        </radialGradient>
      ))}
    </defs>
  );
}

/** In flip games a cross or a ring tells the sides apart, whatever their colours. */
function Face({ colour, family }: { colour: string; family: Family }): JSX.Element {
  return (
    <>
      <circle r="0.39" class="body" fill={`url(#shade-${colour})`} />
      {family === Family.FLIP && colour === "first" && (
        <path class="emblem" d="M-.115-.115.115.115M.115-.115-.115.115" />
      )}
      {family === Family.FLIP && colour === "second" && <circle class="emblem" r="0.135" />}
    </>
  );
}

interface Props {
  layout: Layout;
  state: State;
  before?: State;
}

export function Stones({ layout, state, before }: Props): JSX.Element {
  const was = (index: number): Content | undefined => before?.cells[index]?.content;
  const left = state.cells.find((cell, index) => {
    return cell.content === Content.VACANT && COLOURS.has(was(index) ?? Content.VACANT);
  });
  return (
    <g class="stones">
      {state.family === Family.GROW && <Bridges cells={state.cells} />}
      {state.cells.map((cell, index) => {
        const colour = COLOURS.get(cell.content);
        if (!colour) return null;
        const former = was(index) === cell.content ? undefined : was(index);
        const flippedFrom = former && COLOURS.get(former);
        const motion = flippedFrom ? "turning-up" : former && (left ? "jumping" : "landing");
        const style = motion === "jumping" && left ? offset(cell, left) : undefined;
        return (
          <g key={cell.name + colour} transform={onto(layout, cell.name)} data-stone={cell.name}>
            {flippedFrom && (
              <g class={`stone turning-down ${flippedFrom}`}>
                <Face colour={flippedFrom} family={state.family} />
              </g>
            )}
            <g class={`stone ${colour} ${motion ?? ""}`} style={style}>
              <Face colour={colour} family={state.family} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

function offset(cell: Cell, source: Cell): Record<string, string> {
  const [here, there] = [centreOf(cell), centreOf(source)];
  return { "--from": `${there.x - here.x}px ${there.y - here.y}px` };
}

/** Joins neighbouring stones of one colour, so that a group reads as one shape. */
function Bridges({ cells }: { cells: Cell[] }): JSX.Element {
  const paths = [...COLOURS].map(([content, colour]) => {
    const stones = cells.filter((cell) => cell.content === content).map(centreOf);
    const bridges = stones.flatMap((one, index) => {
      const later = stones.slice(index + 1).filter((other) => distance(one, other) < 1.01);
      return later.map((other) => `M${one.x} ${one.y.toFixed(3)} ${other.x} ${other.y.toFixed(3)}`);
    });
    return <path key={colour} class={`bridges ${colour}`} d={bridges.join("")} />;
  });
  return <>{paths}</>;
}
