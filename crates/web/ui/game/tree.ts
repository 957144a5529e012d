/** The tree of moves. It is changed in place, and walked without recursion. */

import type { TurnReview } from "../messages";

export interface Node {
  /** Empty at the root, which stands for the start. */
  readonly move: string;
  readonly parent?: Node;
  readonly ply: number;
  /** The first continues the line, and the others are variations. */
  children: Node[];
  comment: string;
  glyphs: number[];
  review?: TurnReview;
}

export function newRoot(): Node {
  return { move: "", ply: 0, children: [], comment: "", glyphs: [] };
}

export function addChild(parent: Node, move: string): Node {
  const child: Node = { ...newRoot(), move, parent, ply: parent.ply + 1 };
  parent.children.push(child);
  return child;
}

/** The child that has this move, which is added if there is none. */
export function childFor(parent: Node, move: string): Node {
  return parent.children.find((child) => child.move === move) ?? addChild(parent, move);
}

/** The moves from the start up to and including `node`. */
export function pathTo(node: Node): Node[] {
  const path: Node[] = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** The moves that continue the line after `node`. */
export function lineAfter(node: Node): Node[] {
  const line: Node[] = [];
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

export function endOfLine(node: Node): Node {
  return lineAfter(node).at(-1) ?? node;
}

/** Every move below `root`, each after its parent and its elder siblings. */
export function descendants(root: Node): Node[] {
  const nodes = [...root.children];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

export function isOnMainLine(node: Node): boolean {
  return pathTo(node).every((step) => step.parent?.children[0] === step);
}

export function promote(node: Node): void {
  for (const step of pathTo(node)) {
    detach(step);
    step.parent?.children.unshift(step);
  }
}

export function detach(node: Node): void {
  if (node.parent) node.parent.children = node.parent.children.filter((child) => child !== node);
}
