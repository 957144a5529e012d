/** What to point out on each cell. Every mark has a shape of its own, and words for those who listen. */

import { cellsOf } from "../game/wording";
import { Content, Family, FlipMoveKind, Growth, Side, type State } from "../messages";

export const MARKS = {
  last: "last move",
  selected: "selected",
  clone: "clone",
  jump: "jump",
  growth: "can grow here",
  balance: "balance stone",
  forbidden: "forbidden",
  pending: "new stone",
  grown: "has grown",
  growing: "has to grow",
  fault: "at fault",
  better: "belonged here",
  idea: "where it shows",
  look: "look here",
};

export type Mark = keyof typeof MARKS;
export type Marks = Map<string, Mark>;

export function each(cells: readonly string[], mark: Mark): [string, Mark][] {
  return cells.map((cell) => [cell, mark]);
}

export function lastMoveMarks(move: string): Marks {
  return new Map(each(cellsOf(move), "last"));
}

/** The marks that help the side to move. */
export function turnMarks(state: State, selected: string): Marks {
  return new Map(state.family === Family.FLIP ? flipMarks(state, selected) : growMarks(state));
}

function flipMarks(state: State, selected: string): [string, Mark][] {
  const moves = state.flipMoves.filter((move) => move.from.includes(selected));
  const targets = moves.map(({ to, kind }): [string, Mark] => {
    return [to, kind === FlipMoveKind.CLONE ? "clone" : "jump"];
  });
  return selected ? [[selected, "selected"], ...targets] : [];
}

function growMarks(state: State): [string, Mark][] {
  const placements = new Set(state.placements);
  const growth = each(
    state.playable.filter((cell) => !placements.has(cell)),
    "growth",
  );
  if (state.pending.length === 0) return growth;
  const stonesThat = (wanted: Growth): string[] =>
    state.groups.filter((group) => group.growth === wanted).flatMap((group) => group.cells);
  return [
    ...growth,
    ...each(state.placements, "balance"),
    ...each(state.forbidden, "forbidden"),
    ...each(stonesThat(Growth.GROWN), "grown"),
    ...each(stonesThat(Growth.CAN_GROW), "growing"),
    ...each(state.pending, "pending"),
  ];
}

/** A cell in words. */
export function spoken(
  cell: string,
  content: Content | undefined,
  mark: Mark | undefined,
  nameOf: (side: Side) => string,
): string {
  const words = new Map([
    [Content.FIRST, `${nameOf(Side.FIRST)} stone`],
    [Content.SECOND, `${nameOf(Side.SECOND)} stone`],
    [Content.HOLE, "hole"],
  ]);
  const holds = words.get(content ?? Content.VACANT) ?? "vacant";
  return [cell, holds, mark && MARKS[mark]].filter(Boolean).join(", ");
}
