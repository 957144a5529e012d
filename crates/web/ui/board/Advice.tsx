/** What the engine draws on the board: its best move, and the overlays. */

import type { JSX } from "preact";
import { cellsOf, sideClass } from "../game/wording";
import {
  type Analysis,
  Content,
  type Explanation,
  Family,
  Side,
  type State,
  TurnKind,
} from "../messages";
import type { Overlay } from "../state/settings";
import { distance, type Layout, onto, type Point } from "./geometry";

export interface Scene {
  layout: Layout;
  state: State;
}

function BestMove({ layout, state, move }: Scene & { move: string }): JSX.Element {
  const cells = cellsOf(move).filter((cell) => !state.pending.includes(cell));
  const [from, to] = cells.map((cell) => layout.centres.get(cell));
  const jumps = state.family === Family.FLIP && from && to;
  return (
    <g class="best" data-move={move}>
      {cells.slice(jumps ? 1 : 0).map((cell) => (
        <circle key={cell} r="0.34" transform={onto(layout, cell)} />
      ))}
      {jumps && <Arrow from={from} to={to} />}
    </g>
  );
}

export function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = distance(from, to) - 0.42;
  return (
    <path
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M.26-.06H${neck}v-.14l.36.2-.36.2v-.14H.26Z`}
    />
  );
}

type Explained = Scene & { explanation: Explanation };

const LAYERS: Record<Overlay, (props: Explained) => JSX.Element[]> = {
  safe: ({ layout, explanation }) =>
    [...explanation.firstSafe, ...explanation.secondSafe].map((cell) => (
      <path
        key={cell}
        transform={`${onto(layout, cell)} translate(.25 .23)`}
        d="M0-.15.125-.1V0Q.125.11 0 .165Q-.125.11-.125 0V-.1Z"
      />
    )),

  // A small stone for each side that could flip something there, with the number that it would.
  unstable: ({ layout, explanation }) =>
    explanation.unstable.flatMap(({ cell, firstFlips = 0, secondFlips = 0 }) => {
      const apart = firstFlips && secondFlips ? 0.16 : 0;
      const sides = [
        { colour: "first", flips: firstFlips, shift: -apart },
        { colour: "second", flips: secondFlips, shift: apart },
      ].filter(({ flips }) => flips > 0);
      return sides.map(({ colour, flips, shift }) => (
        <g
          key={cell + colour}
          class={colour}
          transform={`${onto(layout, cell)} translate(${shift})`}
        >
          <circle r="0.145" />
          <text dy="0.36em">{flips}</text>
        </g>
      ));
    }),

  // A square in the likely owner's colour, which grows with the likelihood.
  ownership: ({ layout, state, explanation }) => {
    const vacant = state.cells.filter((cell) => cell.content === Content.VACANT);
    const names = new Set(vacant.map((cell) => cell.name));
    const open = explanation.ownership.filter(({ cell }) => names.has(cell));
    return open.map(({ cell, firstOwns = 0.5 }) => {
      const half = 0.26 * Math.sqrt(Math.abs(2 * firstOwns - 1));
      const owner = sideClass(firstOwns > 0.5 ? Side.FIRST : Side.SECOND);
      const square = `M${-half} ${-half}H${half}V${half}H${-half}Z`;
      return <path key={cell} class={owner} transform={onto(layout, cell)} d={square} />;
    });
  },

  kinds: ({ layout, explanation }) => {
    const initials = new Map<string, string>();
    for (const { kind, move } of explanation.bestTurns) {
      const initial = TurnKind[kind].charAt(0);
      for (const cell of cellsOf(move)) initials.set(cell, (initials.get(cell) ?? "") + initial);
    }
    return [...initials].map(([cell, text]) => (
      <g key={cell} transform={onto(layout, cell)}>
        <circle r="0.31" />
        <text dy="0.36em" class={text.length > 1 ? "pair" : ""}>
          {text}
        </text>
      </g>
    ));
  },
};

type Props = Scene & { advice: Analysis; overlays: Overlay[]; showsMove: boolean };

export function Advice({
  advice: { bestMove, explanation },
  overlays,
  showsMove,
  ...scene
}: Props): JSX.Element {
  const layer = (name: Overlay): JSX.Element | null => {
    const shapes =
      explanation && overlays.includes(name) ? LAYERS[name]({ ...scene, explanation }) : [];
    return shapes.length > 0 ? <g class={`overlay ${name}`}>{shapes}</g> : null;
  };
  return (
    <g class="advice">
      {layer("ownership")}
      {showsMove && <BestMove {...scene} move={bestMove} />}
      {layer("safe")}
      {layer("unstable")}
      {layer("kinds")}
    </g>
  );
}
