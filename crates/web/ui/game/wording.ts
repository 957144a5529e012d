/** Moves, evaluations and results as people read them. */

import { Ending, type Evaluation, type Game, Judgement, Outcome, Side } from "../messages";
import type { Node } from "./tree";

/** PGN's glyphs from 1. */
const MARKS = ["!", "?", "!!", "??", "!?", "?!"];

export const JUDGEMENTS = new Map([
  [Judgement.INACCURACY, { name: "inaccuracy", plural: "Inaccuracies", mark: "?!" }],
  [Judgement.MISTAKE, { name: "mistake", plural: "Mistakes", mark: "?" }],
  [Judgement.BLUNDER, { name: "blunder", plural: "Blunders", mark: "??" }],
]);

export const ENDINGS: Record<Ending, string> = {
  [Ending.UNSPECIFIED]: "",
  [Ending.BOARD_FULL]: "The board is full.",
  [Ending.NO_STONES]: "One side has no stones left.",
  [Ending.NO_MOVES]: "Neither side can move.",
  [Ending.BLOCKED]: "The side to move is blocked.",
  [Ending.MOVE_LIMIT]: "A hundred moves went by without a clone.",
};

/** The names of the cells in a move's text. */
export function cellsOf(move: string): string[] {
  return move.match(/[a-z]\d+/g) ?? [];
}

/** A move, short enough for a list. */
export function shortMove(move: string): string {
  const [grown = "", placed] = move.split("+");
  const count = cellsOf(grown).length;
  if (count === 0) return "pass";
  if (count <= 2) return move;
  return placed ? `grow ${count} + ${placed}` : `grow ${count}`;
}

/** What sets a long grow turn apart from another, since `shortMove` may call both the same. */
export function difference(move: string, other: string): string {
  const [cells, others] = [cellsOf(move), cellsOf(other)];
  const own = cells.filter((cell) => !others.includes(cell));
  if (Math.min(cells.length, others.length) <= 2 || own.length === 0) return "";
  return `with ${own.slice(0, 3).join(",")}${own.length > 3 ? "…" : ""}`;
}

/** `3.` for the first player's third turn and `3…` for the second's. */
export function moveNumber(opener: Side, ply: number): string {
  const count = ply + (opener === Side.FIRST ? 1 : 2);
  return `${Math.floor(count / 2)}${count % 2 === 0 ? "." : "…"}`;
}

/** The review's verdict on a move or, failing that, the record's. */
export function markOf(node: Node): string {
  const judged = node.review && JUDGEMENTS.get(node.review.judgement)?.mark;
  return judged ?? node.glyphs.map((glyph) => MARKS[glyph - 1] ?? "").join("");
}

/** The class that colours a mark. */
export function markClass(mark: string): string {
  return [...JUDGEMENTS.values()].find((judgement) => judgement.mark === mark)?.name ?? "";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sideName(game: Game | undefined, side: Side): string {
  return capitalised((side === Side.FIRST ? game?.first : game?.second)?.name ?? "");
}

export function sideClass(side: Side): string {
  return side === Side.FIRST ? "first" : "second";
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** With a true minus sign. */
export function points(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** The first player's expected result, a draw counting half. It is drawn, and never a figure. */
export function firstShare({ firstWin = 0, draw = 0 }: Evaluation): number {
  return firstWin + draw / 2;
}

/** The first player's lead, with its sign. */
export function lead({ firstLead = 0, exactLead }: Evaluation): string {
  const text = points(firstLead, exactLead ? 0 : 1);
  return Number(text) > 0 ? `+${text}` : text;
}

export function resultText(game: Game | undefined, result: Outcome): string {
  if (result === Outcome.DRAW) return "Draw";
  return `${sideName(game, result === Outcome.FIRST_WINS ? Side.FIRST : Side.SECOND)} wins`;
}

/** The lead's standard error, unless the lead is exact. */
export function doubt({ leadError }: Evaluation): string {
  return leadError === undefined ? "" : `±${leadError.toFixed(1)}`;
}

/** Who is ahead, and how likely to win. Draws count for neither side. */
export function outlook(game: Game | undefined, evaluation: Evaluation): string {
  if (evaluation.proven) return resultText(game, evaluation.proven);
  const { firstWin = 0, draw = 0 } = evaluation;
  const [favourite, chance] =
    firstShare(evaluation) >= 0.5 ? [Side.FIRST, firstWin] : [Side.SECOND, 1 - firstWin - draw];
  const drawn = draw >= 0.005 ? `, draw ${percent(draw)}` : "";
  return `${sideName(game, favourite)} ${percent(Math.max(chance, 0))}${drawn}`;
}
