/** From a click on a cell, or a typed move, to a move or a part of one. */

import { computed, signal } from "@preact/signals";
import { capitalised } from "../game/wording";
import { Content, Family, FlipMoveKind, Side, type State } from "../messages";
import { diagnose, report } from "../server";
import { isEnginesTurn, play } from "./moves";
import { spelt, unspelt } from "./naming";
import { describe, isOpen, shown } from "./position";
import { pending, type Spot, spot } from "./store";

const chosen = signal<{ spot: Spot; cell: string }>();
const objected = signal<{ spot: Spot; reason: string }>();

/** Flip games: the stone that is about to move. */
export const selected = computed(() =>
  chosen.value?.spot === spot.value ? chosen.value.cell : "",
);
/** Why the latest input was not allowed, in the server's words. */
export const objection = computed(() =>
  objected.value?.spot === spot.value ? objected.value.reason : "",
);
export const acceptsInput = computed(
  () => isOpen.value && shown.value !== undefined && !isEnginesTurn(shown.value.spot.node),
);

let queue: Promise<void> = Promise.resolve();

/** Each input waits for the one before it, so that fast clicks are neither lost nor misplaced. */
function inTurn(handle: (at: Spot, state: State) => Promise<void> | void): Promise<void> {
  const run = async (): Promise<void> => {
    const at = spot.value;
    try {
      const state = await describe(at.setup);
      if (at === spot.value && isOpen.value && !isEnginesTurn(at.node)) await handle(at, state);
    } catch (failure) {
      const { kind, message } = diagnose(failure);
      if (failure instanceof RangeError)
        objected.value = { spot: at, reason: `${failure.message}.` };
      else if (kind !== "refused") report(failure);
      else objected.value = { spot: at, reason: `${capitalised(spelt(message))}.` };
    }
  };
  queue = queue.then(run);
  return queue;
}

export function clickCell(cell: string): void {
  inTurn((at, state) => (state.family === Family.FLIP ? clickFlip : clickGrow)(at, state, cell));
}

export function deselect(): void {
  chosen.value = undefined;
}

function clickFlip(at: Spot, state: State, cell: string): void {
  const arriving = state.flipMoves.filter((move) => move.to === cell);
  const move = selected.value
    ? arriving.find((move) => move.from.includes(selected.value))
    : arriving.find((move) => move.kind === FlipMoveKind.CLONE);
  if (move) {
    play([move.move]);
    return;
  }
  const own = state.mover === Side.FIRST ? Content.FIRST : Content.SECOND;
  const isOwn = state.cells.some(({ name, content }) => name === cell && content === own);
  chosen.value = isOwn && cell !== selected.value ? { spot: at, cell } : undefined;
}

async function clickGrow(at: Spot, state: State, cell: string): Promise<void> {
  if (state.pending.includes(cell)) {
    pending.value = state.pending.filter((stone) => stone !== cell);
    return;
  }
  if (state.pending.length === 0 && state.placements.includes(cell)) {
    play([cell]);
    return;
  }
  // A cell that is not playable is tried all the same, since the refusal says why.
  const next = await describe({ ...at.setup, pending: [...state.pending, cell] });
  if (at !== spot.value) return;
  if (next.complete && next.playable.length === 0) play([next.pendingMove]);
  else pending.value = next.pending;
}

/** Plays one or more moves in any spelling that the server takes, and tells whether it did. */
export async function typeMoves(text: string): Promise<boolean> {
  const before = spot.value;
  await inTurn(async (at) => {
    const moves = [...at.setup.moves, ...unspelt(text).trim().split(/\s+/)];
    const next = await describe({ ...at.setup, moves, pending: [] });
    if (at === spot.value) play(next.moves.slice(at.node.ply));
  });
  return spot.value !== before;
}
