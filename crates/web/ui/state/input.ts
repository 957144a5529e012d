/** From a click on a cell, or a typed move, to a move or a part of one. */

import { Content, Family, FlipMoveKind, Side, type State } from "../messages";
import { diagnose, report } from "../server";
import { isUsersTurn, play, setPending } from "./moves";
import { spelt, unspelt } from "./naming";
import { arrival, describe, settled, type View, view } from "./position";
import { AtSpot, spot } from "./store";

/** Flip games: the stone that is about to move. */
export const selected = new AtSpot<string>();
/** Why the latest input was not allowed, in the server's words. */
export const objection = new AtSpot<string>();

/** Asks what a change to the setup would lead to. It throws if the board has moved on meanwhile. */
type Trial = (changes: { moves?: string[]; pending?: string[] }) => Promise<State>;

/** A refusal names the move by its number in the request, which means nothing to a player. */
const CULPRIT = /^\w+ \d+ \("[^"]*"\): /;

let queue: Promise<unknown> = Promise.resolve();

/**
 * An input belongs to the turn that was on the screen. Within it each waits for the one before, so
 * that fast clicks are neither lost nor misplaced. It tells whether the input was taken.
 */
function inTurn(handle: (view: View, trial: Trial) => Promise<void>): Promise<boolean> {
  const seen = view.value?.spot.turn;
  const run = async (): Promise<boolean> => {
    const at = spot.value;
    const trial: Trial = async (changes) => {
      const state = await describe({ ...at.setup, ...changes });
      if (at !== spot.value) throw new Error("the board has moved on");
      return state;
    };
    try {
      if (at.turn !== seen) return false;
      await arrival(at);
      if (settled.value?.spot !== at || !isUsersTurn(settled.value)) return false;
      objection.value = undefined;
      await handle(settled.value, trial);
      return true;
    } catch (failure) {
      if (at === spot.value) object(failure);
      return false;
    }
  };
  const taken = queue.then(run);
  queue = taken;
  return taken;
}

function object(failure: unknown): void {
  const { kind, message } = diagnose(failure);
  if (failure instanceof RangeError) objection.value = `${failure.message}.`;
  else if (kind === "refused") objection.value = `${spelt(message.replace(CULPRIT, ""))}.`;
  else report(failure);
}

export function clickCell(cell: string): void {
  inTurn((view, trial) =>
    (view.state.family === Family.FLIP ? clickFlip : clickGrow)(view, trial, cell),
  );
}

async function clickFlip({ state }: View, trial: Trial, cell: string): Promise<void> {
  const from = selected.value;
  const own = state.mover === Side.FIRST ? Content.FIRST : Content.SECOND;
  if (state.cells.some(({ name, content }) => name === cell && content === own)) {
    selected.value = cell === from ? undefined : cell;
    return;
  }
  const move = state.flipMoves.find((move) => {
    return move.to === cell && (from ? move.from.includes(from) : move.kind === FlipMoveKind.CLONE);
  });
  if (move) return play([move.move]);
  // It is tried all the same, since the refusal says why.
  await trial({ moves: [...state.moves, (from ?? "") + cell] });
}

async function clickGrow({ state }: View, trial: Trial, cell: string): Promise<void> {
  if (state.pending.includes(cell)) return setPending(state.pending.filter((it) => it !== cell));
  if (state.pending.length === 0 && state.placements.includes(cell)) return play([cell]);
  // A cell that is not playable is tried all the same, since the refusal says why.
  const next = await trial({ pending: [...state.pending, cell] });
  if (next.complete && next.playable.length === 0) play([next.pendingMove]);
  else setPending(next.pending);
}

/** Plays one or more moves in any spelling that the server takes, and tells whether it did. */
export function typeMoves(text: string): Promise<boolean> {
  return inTurn(async ({ state }, trial) => {
    const moves = [...state.moves, ...unspelt(text).trim().split(/\s+/)];
    const next = await trial({ moves, pending: [] });
    play(next.moves.slice(state.moves.length));
  });
}
