/** Learning from one's mistakes: each faulty turn of a review again, with the engine as the judge. */

import { corrections, type Review } from "../game/review";
import { newStudy, type Study } from "../game/study";
import {
  capitalised,
  cellsOf,
  counted,
  JUDGEMENTS,
  moveNumber,
  points,
  shortMove,
  verdictText,
} from "../game/wording";
import { Family, type Setup, type Side, type TurnReview } from "../messages";
import { engine } from "../server";
import { limitsFor } from "../state/review";
import { gameNamed } from "../state/settings";
import type { Exercise, Hint, Ruling, Task } from "./task";

const LONGEST_LINE = 25;

export function faultsOf({ turns }: Review, side: Side): TurnReview[] {
  return turns.filter(
    ({ mover, judgement, best, played }) => mover === side && judgement && best !== played,
  );
}

export function mistakes(study: Study, review: Review, side: Side): Exercise {
  const tasks = faultsOf(review, side).map((turn) => retrial(study, review, turn));
  return { title: "Learn from your mistakes", tasks };
}

function retrial({ start, opener }: Study, { moves }: Review, turn: TurnReview): Task {
  const name = JUDGEMENTS.get(turn.judgement)?.name ?? "";
  const isGrow = gameNamed(start.game)?.family === Family.GROW;
  return {
    heading: `${moveNumber(opener, turn.ply)} ${shortMove(turn.played)}`,
    question: `${capitalised(name)}: this turn lost ${points(turn.pointsLoss ?? 0, 1)} points. Find a better one.`,
    study: newStudy(start, opener, undefined, moves.slice(0, turn.ply - 1)),
    hint: isGrow ? growHint(turn) : flipHint(turn),
    solution: turn.best,
    judge: (after, signal) => judge(turn, { ...start, moves: after.moves }, signal),
  };
}

function flipHint({ best }: TurnReview): Hint {
  const [from = "", to] = cellsOf(best);
  if (to) return { words: `Jump with the stone on ${from}.`, cells: [from] };
  return { words: "Clone onto one of the ringed cells.", cells: lineThrough(from) };
}

/** The names that share a cell's letter. Those that the board lacks do no harm. */
function lineThrough(cell: string): string[] {
  return Array.from({ length: LONGEST_LINE }, (_, index) => `${cell.charAt(0)}${index + 1}`);
}

/** Puts down the stones that the two turns share, and leaves the others to be found. */
function growHint(turn: TurnReview): Hint {
  const [grown = "", placed] = turn.best.split("+");
  const [best, played] = [cellsOf(grown), cellsOf(turn.played)];
  if (best.length === 1 && !placed)
    return { words: "One stone, on one of the ringed cells.", cells: lineThrough(grown) };
  const blamed = corrections(turn).flatMap(({ better }) => better);
  const sound = best.filter(
    (cell) => (turn.misplaced.length > 0 || played.includes(cell)) && !blamed.includes(cell),
  );
  const stones = sound.slice(0, best.length - (placed ? 0 : 1));
  const kind = placed ? "Grow, and then place a stone." : "Grow.";
  const rest = cellsOf(turn.best).length - stones.length;
  const words =
    stones.length > 0 ? `These stones are sound. Find ${counted(rest, "more stone")}.` : kind;
  return { words, stones };
}

/** An answer is right if it is no fault, and wins back at least half of what the turn lost. */
async function judge(fault: TurnReview, setup: Setup, signal: AbortSignal): Promise<Ruling> {
  const answer = setup.moves.at(-1);
  const lesson = `In the game: ${verdictText(fault)}`;
  if (answer === fault.best)
    return { isRight: true, words: `That is the engine's choice. ${lesson}` };
  if (answer === fault.played)
    return { isRight: false, words: "That is the turn that was played." };
  const request = { setup, ply: fault.ply, limits: limitsFor(setup, "Standard") };
  for await (const { item } of engine.reviewGame(request, { signal, timeoutMs: 120_000 })) {
    if (item.case !== "turn") continue;
    const { judgement, pointsLoss = 0, best } = item.value;
    const isRight = !judgement && (best === answer || pointsLoss <= (fault.pointsLoss ?? 0) / 2);
    const words = isRight
      ? `That is good too. ${lesson}`
      : `That loses ${points(pointsLoss, 1)} points.`;
    return { isRight, words };
  }
  throw new Error("the review has no turn");
}
