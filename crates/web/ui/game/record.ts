/** A study from and to the API's `Record`. */

import { create } from "@bufbuild/protobuf";
import { type Record as GameRecord, RecordSchema, SetupSchema, type Side } from "../messages";
import { newStudy, type Study } from "./study";
import { childrenOf, type Id, type Node, nodeAt, ROOT, SEED, sprout, type Tag } from "./tree";

/** Tags that are true only of the line that was played. */
const OF_THE_ENDING = /^(termination|adjudicated|finalfen|plycount|winner|loser|material)$/i;

/** A record has fields for these. */
const SUPERSEDED = /^(result|white|black)$/i;
/** What PGN puts into a tag that it must have. */
const UNKNOWN = /^[?.]+$/;

/** Also gives the id of each of the record's moves. A move that it has twice becomes one node. */
export function fromRecord(record: GameRecord, opener: Side): [Study, Id[]] {
  const nodes: Node[] = [{ ...nodeAt(SEED, ROOT), comment: record.comment }];
  const ids: Id[] = [];
  let last: number | undefined;
  for (const [index, { parent, move, comment, glyphs }] of record.moves.entries()) {
    const node = nodeAt(nodes, sprout(nodes, ids[parent ?? -1] ?? ROOT, move));
    nodes[node.id] = {
      ...node,
      comment: [node.comment, comment].filter(Boolean).join(" "),
      glyphs: [...new Set([...node.glyphs, ...glyphs])],
    };
    ids.push(node.id);
    if (parent === last) last = index;
  }
  const end = ids[last ?? -1] ?? ROOT;
  const tags = (ofTheEnding: boolean): Tag[] =>
    record.tags.flatMap(({ name, value }) => {
      const says = !SUPERSEDED.test(name) && !UNKNOWN.test(value);
      return says && OF_THE_ENDING.test(name) === ofTheEnding ? [{ name, value }] : [];
    });
  const ending = { result: record.result, tags: tags(true) };
  if (ending.result || ending.tags.some(({ name }) => /^termination$/i.test(name))) {
    nodes[end] = { ...nodeAt(nodes, end), ending };
  }
  const players = { first: record.firstPlayer, second: record.secondPlayer };
  const bare = newStudy(record.start ?? create(SetupSchema), opener);
  return [{ ...bare, tree: nodes, end, tags: tags(false), players }, ids];
}

/**
 * A record's main line runs on while there are moves. So those that follow the study's end hang from
 * a variation that repeats the last move, as they do in chess.
 */
export function toRecord({ start, tree, end, tags, players }: Study): GameRecord {
  const waiting: [Node, parent?: number][] = [];
  const list = (id: Id, parent?: number): void => {
    for (const child of childrenOf(tree, id)) {
      waiting.push([child.id === end ? { ...child, children: [] } : child, parent]);
      if (child.id === end && child.children.length > 0) {
        waiting.push([{ ...child, comment: "", glyphs: [] }, parent]);
      }
    }
  };
  list(ROOT);
  for (const [index, [node]] of waiting.entries()) {
    if (node.children.length > 0) list(node.id, index);
  }
  // A game that ended before its first move has none to repeat, so its result would mislead.
  const ending = end === ROOT && waiting.length > 0 ? undefined : nodeAt(tree, end).ending;
  return create(RecordSchema, {
    start,
    comment: nodeAt(tree, ROOT).comment,
    tags: [...tags, ...(ending?.tags ?? [])],
    result: ending?.result,
    firstPlayer: players.first,
    secondPlayer: players.second,
    moves: waiting.map(([{ move, comment, glyphs }, parent]) => {
      return { parent, move, comment, glyphs: [...glyphs] };
    }),
  });
}
