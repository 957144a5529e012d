/** Moves, evaluations and results as people read them. */

import {
  Ending,
  type Evaluation,
  Family,
  type Game,
  Judgement,
  Outcome,
  Side,
  type TurnReview,
} from "../messages";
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

/** What sets a long grow turn apart from others, since `shortMove` may call them all the same. */
export function difference(move: string, others: readonly string[]): string {
  const cells = cellsOf(move);
  const rivals = others.filter((other) => other !== move).map(cellsOf);
  const shared = (cell: string): number => rivals.filter((rival) => rival.includes(cell)).length;
  const fewest = Math.min(...cells.map(shared));
  const own = cells.filter((cell) => shared(cell) === fewest);
  if (cells.length <= 2) return "";
  return `with ${own.slice(0, 3).join(",")}${own.length > 3 ? "…" : ""}`;
}

/** `3.` for the first player's third turn and `3…` for the second's. */
export function moveNumber(opener: Side, ply: number): string {
  const count = ply + (opener === Side.FIRST ? 1 : 2);
  return `${Math.floor(count / 2)}${count % 2 === 0 ? "." : "…"}`;
}

/** The review's verdict on a move or, failing that, the record's. */
export function markOf({ glyphs }: Node, verdict?: TurnReview): string {
  const judged = verdict && JUDGEMENTS.get(verdict.judgement)?.mark;
  return judged ?? glyphs.map((glyph) => MARKS[glyph - 1] ?? "").join("");
}

/** The class that colours a mark. */
export function markClass(mark: string): string {
  return [...JUDGEMENTS.values()].find((judgement) => judgement.mark === mark)?.name ?? "";
}

export const RESULT_MARKERS = new Map([
  [Outcome.FIRST_WINS, "1–0"],
  [Outcome.SECOND_WINS, "0–1"],
  [Outcome.DRAW, "½–½"],
]);

/** The review's own words or, for one that has only figures, those. */
export function verdictText({
  verdict,
  best,
  played,
  judgement,
  pointsLoss = 0,
}: TurnReview): string {
  const name = JUDGEMENTS.get(judgement)?.name;
  const loss = `${name ? `${name}: ` : ""}loses ${points(pointsLoss, 1)} points.`;
  return verdict || (best === played ? "No better move was found." : capitalised(loss));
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

export function familyClass(family?: Family): string {
  return family === Family.GROW ? "grow" : "flip";
}
