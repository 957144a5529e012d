/** The board as an SVG drawing, for the pointer and the keyboard. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { sideName } from "../game/wording";
import { Content, type State } from "../messages";
import { spelt } from "../state/naming";
import { game } from "../state/position";
import { Glyphs } from "./Glyph";
import { CORNER, type Layout, labelsFor, layoutOf, neighbour, onto, type Point } from "./geometry";
import { type Marks, spoken } from "./marks";
import { Gradients, Stones } from "./Stones";
import { useZoom } from "./zoom";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  state: State;
  before?: State;
  marks: Marks;
  /** The cells whose tile is lit up as part of the last move. */
  trail: Marks;
  onCell: (cell: string) => void;
  /** Drawn on top. */
  children?: (layout: Layout) => ComponentChildren;
}

export function Board({ state, before, marks, trail, onCell, children }: Props): JSX.Element {
  const layout = useMemo(() => layoutOf(state), [state.geometry, state.size]);
  const { focused, onKeyDown } = useCellFocus(layout, onCell);
  const content = state.cells.find((cell) => cell.name === focused)?.content;
  const { zoom, ...pointer } = useZoom(onCell);
  return (
    <div
      class="board-frame"
      role="application"
      data-repeats
      aria-label="Board. The arrow keys choose a cell, and Enter plays it."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus as a whole
      tabIndex={0}
      onKeyDown={onKeyDown}
      onMouseDown={leaveTheKeyboardAlone}
      {...pointer}
    >
      <svg
        class="board"
        style={zoom}
        viewBox={layout.viewBox}
        data-position={state.position}
        aria-hidden="true"
      >
        <Gradients />
        <polygon class="slab" points={layout.slab} stroke-width={2 * CORNER} />
        <Labels state={state} />
        <g class="tiles">
          {state.cells.map(({ name, content }) => (
            <polygon
              key={name}
              class={content === Content.HOLE ? "hole" : (marks.get(name) ?? trail.get(name) ?? "")}
              points={layout.tile}
              transform={onto(layout, name)}
              data-cell={name}
            />
          ))}
        </g>
        <Stones layout={layout} state={state} before={before} />
        <Glyphs layout={layout} state={state} marks={marks} />
        {children?.(layout)}
        <polygon class="focus" points={layout.tile} transform={onto(layout, focused)} />
      </svg>
      {zoom && <p class="zoomed">Tap a cell, or outside the board to go back</p>}
      <span class="unseen" aria-live="polite">
        {spoken(spelt(focused), content, marks.get(focused), (side) => sideName(game.value, side))}
      </span>
    </div>
  );
}

function Labels({ state: { cells, geometry, size } }: { state: State }): JSX.Element {
  const named = cells.map((cell) => ({ ...cell, name: spelt(cell.name) }));
  return (
    <g class="labels" font-size={Math.min(0.4, 0.13 + 0.025 * size)}>
      {labelsFor(named, geometry).map(({ text, x, y }) => (
        <text key={`${x} ${y}`} x={x} y={y} dy="0.36em">
          {text}
        </text>
      ))}
    </g>
  );
}

/** A click neither gives the board the arrow keys, nor takes the focus from a keyboard player. */
function leaveTheKeyboardAlone(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector<HTMLElement>("textarea:focus, select:focus")?.blur();
}

interface CellFocus {
  focused: string;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** The cell that the keyboard is on. It starts in the middle. */
function useCellFocus(layout: Layout, onCell: (cell: string) => void): CellFocus {
  const [chosen, choose] = useState("");
  const column = useRef<number | undefined>(undefined);
  const names = [...layout.centres.keys()];
  const focused = layout.centres.has(chosen) ? chosen : (names[names.length >> 1] ?? "");
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step) {
      column.current ??= layout.centres.get(focused)?.x ?? 0;
      choose(neighbour(layout, focused, step, column.current));
      if (step.x !== 0) column.current = undefined;
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onCell(focused);
    } else {
      return;
    }
    event.preventDefault();
  };
  return { focused, onKeyDown };
}
