/** A game as the board holds it: all that a user makes, as one value. */

import { type Content, type Setup, Side } from "../messages";
import {
  type Id,
  lineFrom,
  movesTo,
  type Node,
  nodeAt,
  pathTo,
  promoted,
  ROOT,
  SEED,
  type Tag,
  type Tree,
  withLine,
} from "./tree";

export type Match =
  { kind: "analysis" } | { kind: "people" } | { kind: "engine"; engineSide: Side; level: number };

export const NO_MATCH: Match = { kind: "analysis" };

/** A position in the editor. */
export interface Draft {
  /** In the order of `State.cells`. */
  readonly contents: readonly Content[];
  readonly mover: Side;
  readonly tool: Content;
}

export interface Study {
  readonly start: Setup;
  /** Who is to move at the start. */
  readonly opener: Side;
  readonly tree: Tree;
  /** The main line's last node. Whatever follows it is a variation. A match goes on only here. */
  readonly end: Id;
  readonly tags: readonly Tag[];
  readonly players: { readonly first: string; readonly second: string };
  readonly match: Match;
  readonly draft?: Draft;
}

export function newStudy(
  start: Setup,
  opener: Side,
  match = NO_MATCH,
  moves: readonly string[] = [],
): Study {
  const [tree, end] = withLine(SEED, ROOT, moves);
  const name = (side: Side): string =>
    match.kind === "engine" && match.engineSide === side ? `Sixfold level ${match.level}` : "";
  const players = { first: name(Side.FIRST), second: name(Side.SECOND) };
  return { start, opener, tree, end, tags: [], players, match };
}

export function setupAt({ start, tree }: Study, id: Id): Setup {
  return { ...start, moves: movesTo(tree, id), pending: [...nodeAt(tree, id).pending] };
}

export function mainLine({ tree, end }: Study): Node[] {
  return pathTo(tree, end);
}

export function endingAt(study: Study, end: Id): Study {
  return { ...study, tree: promoted(study.tree, end), end };
}

/** Where the main line would end if it went through `id`: at the first result, or the last move. */
export function endThrough({ tree, end }: Study, id: Id): Id {
  const line = lineFrom(tree, id, end);
  return (line.find((node) => node.ending) ?? line.at(-1))?.id ?? id;
}

/** Whether a move at `id` carries on the main line. */
export function isFrontier({ tree, end }: Study, id: Id): boolean {
  return id === end && !nodeAt(tree, id).ending;
}

export function isEnginesTurn(study: Study, id: Id): boolean {
  const { match } = study;
  return (
    match.kind === "engine" && isFrontier(study, id) && moverAt(study, id) === match.engineSide
  );
}

export function other(side: Side): Side {
  return side === Side.FIRST ? Side.SECOND : Side.FIRST;
}

export function moverAt({ tree, opener }: Study, id: Id): Side {
  return nodeAt(tree, id).ply % 2 === 0 ? opener : other(opener);
}

export function tagValue(tags: readonly Tag[], name: string): string {
  return tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? "";
}

/** A game's name is its Event tag, so that it travels in PGN and in links. */
export function nameOf({ tags }: Study): string {
  return tagValue(tags, "Event");
}

export function named(study: Study, value: string): Study {
  const others = study.tags.filter((tag) => tag.name.toLowerCase() !== "event");
  return { ...study, tags: value ? [{ name: "Event", value }, ...others] : others };
}
