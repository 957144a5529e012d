/**
 * The tree of moves, as a value: a change gives a new tree, so an old one can be gone back to. A node
 * keeps its id for good, and deleting it only unlinks it. Nothing here recurses.
 */

import type { Outcome } from "../messages";

/** An index into the tree. */
export type Id = number;
export const ROOT: Id = 0;

export interface Tag {
  readonly name: string;
  readonly value: string;
}

export interface Node {
  readonly id: Id;
  readonly parent?: Id;
  readonly ply: number;
  /** Empty at the root, which stands for the start. */
  readonly move: string;
  /** The first continues the line, and the others are variations. */
  readonly children: readonly Id[];
  readonly comment: string;
  readonly glyphs: readonly number[];
  /** Grow games: the stones of a turn that was begun here. */
  readonly pending: readonly string[];
  /** The game ended here, as a record or a resignation says, with the tags that tell how. */
  readonly ending?: { readonly result: Outcome; readonly tags: readonly Tag[] };
}

export type Tree = readonly Node[];

const BARE = { children: [], comment: "", glyphs: [], pending: [] };
export const SEED: Tree = [{ ...BARE, id: ROOT, ply: 0, move: "" }];

export function nodeAt(tree: Tree, id: Id): Node {
  const node = tree[id];
  if (!node) throw new RangeError(`the game has no move ${id}`);
  return node;
}

export function changed(tree: Tree, id: Id, changes: Partial<Node>): Tree {
  return tree.with(id, { ...nodeAt(tree, id), ...changes });
}

export function childrenOf(tree: Tree, id: Id): Node[] {
  return nodeAt(tree, id).children.map((child) => nodeAt(tree, child));
}

/** The node and its alternatives. The root has none. */
export function siblingsOf(tree: Tree, { parent }: Node): Node[] {
  return parent === undefined ? [] : childrenOf(tree, parent);
}

/** The child that has this move, which is added to a tree under construction if there is none. */
export function sprout(nodes: Node[], parent: Id, move: string): Id {
  const known = childrenOf(nodes, parent).find((child) => child.move === move);
  if (known) return known.id;
  const [above, id] = [nodeAt(nodes, parent), nodes.length];
  nodes[parent] = { ...above, children: [...above.children, id] };
  nodes.push({ ...BARE, id, parent, ply: above.ply + 1, move });
  return id;
}

/** The tree with a line of moves after `from`, and the line's last node. */
export function withLine(tree: Tree, from: Id, moves: readonly string[]): [Tree, Id] {
  const nodes = [...tree];
  return [nodes, moves.reduce((at, move) => sprout(nodes, at, move), from)];
}

/** The nodes of these moves from the start, as far as the tree has them. */
export function nodesOf(tree: Tree, moves: readonly string[]): Node[] {
  const line: Node[] = [];
  for (const move of moves) {
    const next = childrenOf(tree, line.at(-1)?.id ?? ROOT).find((child) => child.move === move);
    if (!next) break;
    line.push(next);
  }
  return line;
}

/** The nodes from the first move up to and including `id`. */
export function pathTo(tree: Tree, id: Id): Node[] {
  const path: Node[] = [];
  for (let at = nodeAt(tree, id); at.parent !== undefined; at = nodeAt(tree, at.parent)) {
    path.push(at);
  }
  return path.reverse();
}

export function movesTo(tree: Tree, id: Id): string[] {
  return pathTo(tree, id).map((node) => node.move);
}

/** The node and those that continue its line, which goes no further than `stop`. */
export function lineFrom(tree: Tree, id: Id, stop: Id): Node[] {
  const line: Node[] = [];
  for (let at = tree[id]; at; at = at.id === stop ? undefined : tree[at.children[0] ?? -1]) {
    line.push(at);
  }
  return line;
}

/** Makes each move on the way to `id` the first of its siblings. */
export function promoted(tree: Tree, id: Id): Tree {
  const nodes = [...tree];
  for (const { id: step, parent = ROOT } of pathTo(tree, id)) {
    const above = nodeAt(nodes, parent);
    if (above.children[0] === step) continue;
    nodes[parent] = { ...above, children: [step, ...above.children.filter((it) => it !== step)] };
  }
  return nodes;
}

export function without(tree: Tree, { id, parent = ROOT }: Node): Tree {
  const children = nodeAt(tree, parent).children.filter((child) => child !== id);
  return changed(tree, parent, { children });
}
