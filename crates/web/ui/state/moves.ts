/**
 * Finding the way through the game, and changing it. A change starts from the position that the user
 * sees, so while the page lags behind the game there is none.
 */

import { withProse } from "../game/review";
import {
  endingAt,
  endThrough,
  isEnginesTurn,
  isFrontier,
  mainLine,
  moverAt,
  other,
  type Study,
} from "../game/study";
import {
  changed,
  type Id,
  lineFrom,
  movesTo,
  type Node,
  nodeAt,
  nodesOf,
  pathTo,
  ROOT,
  siblingsOf,
  withLine,
  without,
} from "../game/tree";
import { Outcome, Side, type TurnReview } from "../messages";
import { settled, type View, view } from "./position";
import { amend, change, entry, goTo } from "./store";

const BETTER_LINE_TURNS = 4;

const here = (): Node => nodeAt(entry.value.study.tree, entry.value.cursor);

export const goBack = (): void => goTo(here().parent);
export const goForward = (): void => goTo(here().children[0]);
export const goToStart = (): void => goTo(ROOT);

export function goToEnd(): void {
  const { study, cursor } = entry.value;
  goTo(lineFrom(study.tree, cursor, study.end).at(-1)?.id);
}

/** Goes to a node of the tree on the screen, which may lag behind the game's own. */
export function visit(node: Node): void {
  const moves = movesTo(view.value?.study.tree ?? [], node.id);
  const line = nodesOf(entry.value.study.tree, moves);
  if (line.length === moves.length) goTo(line.at(-1)?.id ?? ROOT);
}

/** Steps to the next or the previous alternative of the latest move that has any. */
export function goToSibling(step: 1 | -1): void {
  const { study, cursor } = entry.value;
  const fork = pathTo(study.tree, cursor).findLast((it) => siblingsOf(study.tree, it).length > 1);
  const siblings = fork ? siblingsOf(study.tree, fork) : [];
  if (fork) goTo(siblings[siblings.indexOf(fork) + step]?.id);
}

function onBoard<Rest extends unknown[]>(
  act: (view: View, ...rest: Rest) => void,
): (...rest: Rest) => void {
  return (...rest) => settled.value && act(settled.value, ...rest);
}

function noting(study: Study, id: Id, changes: Partial<Node>): Study {
  return { ...study, tree: changed(study.tree, id, changes) };
}

/** Whether anybody may make a move here. */
export function isOpen({ state, study, node, lastPly = Infinity }: View): boolean {
  return !state.result && !study.draft && node.ply < lastPly;
}

export function isUsersTurn(view: View): boolean {
  return isOpen(view) && !isEnginesTurn(view.study, view.cursor);
}

/** Whole, legal turns in canonical form. Only at its open end do they become the main line. */
function withMoves({ study, cursor }: View, moves: readonly string[]): [Study, Id] {
  const [tree, last] = withLine(changed(study.tree, cursor, { pending: [] }), cursor, moves);
  // Against the engine, a line of several turns would play some of them for it.
  const isPlayed = isFrontier(study, cursor) && (study.match.kind !== "engine" || moves.length < 2);
  return [isPlayed ? endingAt({ ...study, tree }, last) : { ...study, tree }, last];
}

export const play = onBoard((view, moves: readonly string[]) => {
  if (isOpen(view)) change(...withMoves(view, moves));
});

/** The engine's turn in a match, which Undo takes back with the turn that it answers. */
export const reply = onBoard((view, move: string) => {
  const [study, cursor] = withMoves(view, [move]);
  amend({ study, cursor });
});

export const setPending = onBoard(({ study, cursor }, pending: readonly string[]) => {
  change(noting(study, cursor, { pending }));
});

/** Adds the line that the review prefers as a variation, and goes to its first move. */
export const showBetterLine = onBoard(({ study, node }, { best, bestLine }: TurnReview) => {
  const from = node.parent ?? ROOT;
  const [grown] = withLine(study.tree, from, bestLine.slice(0, BETTER_LINE_TURNS));
  const [tree, first] = withLine(grown, from, [best]);
  if (tree.length === study.tree.length) goTo(first);
  else change({ ...study, tree }, first);
});

/** Where a match stood before the user's last turn. */
function beforeLastTurn(study: Study): Id | undefined {
  const { match } = study;
  const byUser = ({ parent = ROOT }: Node): boolean =>
    match.kind !== "engine" || moverAt(study, parent) !== match.engineSide;
  return mainLine(study).findLast(byUser)?.parent;
}

/** What Take back would do. Turns that it takes out of a match stay as a variation. */
export function takingBack({ study, cursor, node, lastPly }: View): (() => void) | undefined {
  if (node.pending.length > 0) return () => setPending(node.pending.slice(0, -1));
  if (lastPly !== undefined) return undefined;
  if (study.match.kind === "analysis" || cursor !== study.end) {
    return node.ply > 0 ? goBack : undefined;
  }
  if (node.ending) return () => change(noting(study, cursor, { ending: undefined }));
  const end = beforeLastTurn(study);
  return end === undefined ? undefined : () => change({ ...study, end }, end);
}

export const takeBack = onBoard((view) => takingBack(view)?.());

export const deleteFromHere = onBoard(({ study, node }) => {
  if (node.parent === undefined) return;
  const end = mainLine(study).includes(node) ? node.parent : study.end;
  change({ ...study, tree: without(study.tree, node), end }, node.parent);
});

export const makeMainLine = onBoard(({ study, cursor }) => {
  change(endingAt(study, endThrough(study, cursor)));
});

/** All that is typed into a field at one go is one step. */
export const writeComment = onBoard(({ study, node }, text: string, isFirst: boolean) => {
  const written = noting(study, node.id, { comment: withProse(node.comment, text) });
  if (isFirst) change(written);
  else amend({ study: written });
});

export function mayResign(view: View): boolean {
  return (
    isOpen(view) && view.study.match.kind !== "analysis" && isFrontier(view.study, view.cursor)
  );
}

/** The person or, between two people, the one whose turn it is. */
export function resigner({ study: { match }, state }: View): Side {
  return match.kind === "engine" ? other(match.engineSide) : state.mover;
}

export const resign = onBoard((view, side: Side) => {
  if (!mayResign(view)) return;
  const result = side === Side.FIRST ? Outcome.SECOND_WINS : Outcome.FIRST_WINS;
  const tags = [{ name: "Termination", value: "resignation" }];
  change(noting(view.study, view.cursor, { ending: { result, tags } }));
});
