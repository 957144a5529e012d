/** A review belongs to a line of moves, not to the tree, so no change to the tree can lose it. */

import { create } from "@bufbuild/protobuf";
import {
  Judgement,
  Outcome,
  type ReviewSummary,
  type TurnReview,
  TurnReviewSchema,
} from "../messages";
import { mainLine, moverAt, type Study } from "./study";
import { type Node, nodesOf, ROOT, type Tree } from "./tree";
import { cellsOf, JUDGEMENTS } from "./wording";

export interface Review {
  readonly moves: readonly string[];
  /** In the order of play. */
  readonly turns: readonly TurnReview[];
  /** How far the latest run came. Short of `moves`, it was interrupted or is under way. */
  readonly reached: number;
  readonly summary?: ReviewSummary;
}

/** The judged turns that the tree has. */
export function judgedNodes(tree: Tree, review?: Review): Map<Node, TurnReview> {
  const line = nodesOf(tree, review?.moves ?? []);
  return new Map(
    review?.turns.flatMap((turn): [Node, TurnReview][] => {
      const node = line[turn.ply - 1];
      return node?.move === turn.played ? [[node, turn]] : [];
    }),
  );
}

/** Those that lie on the main line. */
export function mainTurns(study: Study, review?: Review): TurnReview[] {
  const judged = judgedNodes(study.tree, review);
  return mainLine(study).flatMap((node) => judged.get(node) ?? []);
}

/** The review of a main line, from `Record.review` or else from the comments that it was put into. */
export function reviewOf(
  study: Study,
  given: TurnReview[],
  summary?: ReviewSummary,
): Review | undefined {
  const line = mainLine(study);
  const turns = given.length > 0 ? given : line.flatMap((node) => annotation(study, node) ?? []);
  const reached = turns.at(-1)?.ply;
  return reached ? { moves: line.map((node) => node.move), turns, reached, summary } : undefined;
}

/** A turn that was read from a comment has no position, and the comment still says it all. */
export function isFromComment(turn: TurnReview): boolean {
  return turn.position === "";
}

const FIGURES = /\[%review (\d+)% ([-+][\d.]+)([^\]]{0,2000})\]/;
const FAULT = /(\w+): loses (\d+)% and ([\d.]+) points, best ([\w,+]+)/;
const WORDS = /\[%why ([^\]]{0,2000})\]/;

/** Reads what `WriteRecord` wrote. */
function annotation(study: Study, node: Node): TurnReview | undefined {
  const [, win, lead, rest = ""] = node.comment.match(FIGURES) ?? [];
  if (!win) return undefined;
  const [, name, winLoss = 0, pointsLoss = 0, best = node.move] = rest.match(FAULT) ?? [];
  const [judgement] = [...JUDGEMENTS].find(([, known]) => known.name === name) ?? [];
  return create(TurnReviewSchema, {
    ply: node.ply,
    mover: moverAt(study, node.parent ?? ROOT),
    played: node.move,
    best,
    bestLine: [best],
    playedEvaluation: {
      firstWin: Number(win) / 100,
      firstLead: Number(lead) || 0,
      proven: Outcome.UNSPECIFIED,
    },
    winLoss: Number(winLoss) / 100,
    pointsLoss: Number(pointsLoss) || 0,
    judgement: judgement ?? Judgement.UNSPECIFIED,
    verdict: node.comment.match(WORDS)?.[1],
  });
}

/** Stones that were played, and the cells where they belonged. */
export interface Correction {
  readonly played: readonly string[];
  readonly better: readonly string[];
}

/** What the review blames or, where it blames no single stone, all that the best turn does otherwise. */
export function corrections({ misplaced, played, best }: TurnReview): readonly Correction[] {
  if (misplaced.length > 0) return misplaced;
  const only = (move: string, other: string): string[] =>
    cellsOf(move).filter((cell) => !cellsOf(other).includes(cell));
  return [{ played: only(played, best), better: only(best, played) }];
}

const COMMAND = /\[%[^\]]{0,2000}\]/g;

/** A comment without its commands for programs, such as `[%review 61% +2.0]`. */
export function prose(comment: string): string {
  return comment.replace(COMMAND, "").trim();
}

export function withProse(comment: string, text: string): string {
  const commands = comment.match(COMMAND)?.filter((command) => !text.includes(command)) ?? [];
  return [text, ...commands].filter(Boolean).join(" ");
}
