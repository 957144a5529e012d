/** Playing moves, taking them back, and finding the way through the tree. */

import { create } from "@bufbuild/protobuf";
import { batch } from "@preact/signals";
import { lastingTags, moverAfter, other, statedResult } from "../game/study";
import { childFor, detach, endOfLine, type Node, promote } from "../game/tree";
import { Outcome, Side, TagSchema } from "../messages";
import { cursor, match, pending, revise, study } from "./store";

const BETTER_LINE_TURNS = 4;

export function goTo(node: Node | undefined): void {
  if (!node) return;
  batch(() => {
    cursor.value = node;
    if (pending.value.length > 0) pending.value = [];
  });
}

export const goBack = (): void => goTo(cursor.value.parent);
export const goForward = (): void => goTo(cursor.value.children[0]);
export const goToStart = (): void => goTo(study.value.root);
export const goToEnd = (): void => goTo(endOfLine(cursor.value));

/** Steps to the next or the previous alternative of the latest move that has any. */
export function goToSibling(step: 1 | -1): void {
  for (let node = cursor.value; node.parent; node = node.parent) {
    const siblings = node.parent.children;
    if (siblings.length > 1) {
      goTo(siblings[siblings.indexOf(node) + step]);
      return;
    }
  }
}

export function isEnginesTurn(node: Node): boolean {
  const now = match.value;
  return now.kind === "engine" && moverAfter(study.value, node) === now.engineSide;
}

/** Plays whole, legal turns in canonical form. In a match they become the main line. */
export function play(moves: string[]): void {
  const node = moves.reduce(childFor, cursor.value);
  if (match.value.kind !== "analysis") promote(node);
  batch(() => {
    // The engine thinks only at the end of a line, so where it has answered before, that stands.
    goTo((isEnginesTurn(node) && node.children[0]) || node);
    revise();
  });
}

/** Adds the line that the review prefers to `played` as a variation, and goes to its first move. */
export function showBetterLine({ parent, review }: Node): void {
  if (!parent || !review) return;
  review.bestLine.slice(0, BETTER_LINE_TURNS).reduce(childFor, parent);
  batch(() => {
    goTo(childFor(parent, review.best));
    revise();
  });
}

export function hasResigned(): boolean {
  return match.value.kind !== "analysis" && Boolean(statedResult(study.value, cursor.value));
}

/** Takes back a stone, a resignation or a turn. Moves that others follow stay in the record. */
export function undo(): void {
  if (pending.value.length > 0) {
    pending.value = pending.value.slice(0, -1);
  } else if (hasResigned()) {
    revise({ ending: undefined, tags: lastingTags(study.value) });
  } else {
    batch(() => {
      takeBackMove();
      if (isEnginesTurn(cursor.value)) takeBackMove();
    });
  }
}

function takeBackMove(): void {
  if (cursor.value.children.length === 0) deleteFromHere();
  else goBack();
}

export function deleteFromHere(): void {
  batch(() => {
    detach(cursor.value);
    goBack();
    revise();
  });
}

export function makeMainLine(): void {
  promote(cursor.value);
  revise();
}

/** The person resigns or, between two people, the one whose turn it is. */
export function resign(): void {
  const node = endOfLine(study.value.root);
  const now = match.value;
  const winner = now.kind === "engine" ? now.engineSide : other(moverAfter(study.value, node));
  const result = winner === Side.FIRST ? Outcome.FIRST_WINS : Outcome.SECOND_WINS;
  const why = create(TagSchema, { name: "Termination", value: "resignation" });
  batch(() => {
    goTo(node);
    revise({ ending: { node, result }, tags: [...lastingTags(study.value), why] });
  });
}
