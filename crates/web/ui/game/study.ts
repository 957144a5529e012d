/** A game as the board holds it, and its conversion from and to the API's `Record`. */

import { create } from "@bufbuild/protobuf";
import {
  type Record as GameRecord,
  Outcome,
  RecordSchema,
  type ReviewSummary,
  type Setup,
  SetupSchema,
  Side,
  type Tag,
} from "../messages";
import { addChild, descendants, endOfLine, lineAfter, type Node, newRoot } from "./tree";

/** Tags that are true only of the game as it was recorded. */
const TAGS_OF_THE_ENDING =
  /^(result|termination|adjudicated|finalfen|plycount|winner|loser|material)$/i;

export interface Study {
  readonly start: Setup;
  /** Who is to move at the start. */
  readonly opener: Side;
  readonly root: Node;
  readonly tags: Tag[];
  readonly players: { first: string; second: string };
  /** A stated result, which holds while the main line ends at `node`. */
  readonly ending?: { node: Node; result: Outcome };
  /** A review's summary, which holds while the main line ends at `node`. */
  readonly reviewed?: { node: Node; summary: ReviewSummary };
}

export function fromRecord(record: GameRecord, opener: Side): Study {
  const root = { ...newRoot(), comment: record.comment };
  const nodes: Node[] = [];
  for (const { parent, move, comment, glyphs } of record.moves) {
    const node = addChild(nodes[parent ?? -1] ?? root, move);
    nodes.push(Object.assign(node, { comment, glyphs }));
  }
  const mainLine = lineAfter(root);
  for (const turn of record.review) {
    const node = mainLine[turn.ply - 1];
    if (node?.move === turn.played) node.review = turn;
  }
  return {
    start: record.start ?? create(SetupSchema),
    opener,
    root,
    tags: record.tags,
    players: { first: record.firstPlayer, second: record.secondPlayer },
    ending: { node: endOfLine(root), result: record.result },
  };
}

/** Its moves are in the order of `descendants`. */
export function toRecord(study: Study): GameRecord {
  const nodes = descendants(study.root);
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  const stands = study.ending?.node === endOfLine(study.root);
  return create(RecordSchema, {
    start: study.start,
    comment: study.root.comment,
    tags: stands ? study.tags : lastingTags(study),
    result: stands ? study.ending?.result : undefined,
    firstPlayer: study.players.first,
    secondPlayer: study.players.second,
    moves: nodes.map(({ parent, move, comment, glyphs }) => {
      return { parent: parent && indexes.get(parent), move, comment, glyphs };
    }),
    review: lineAfter(study.root).flatMap((node) => node.review ?? []),
  });
}

export function lastingTags(study: Study): Tag[] {
  return study.tags.filter((tag) => !TAGS_OF_THE_ENDING.test(tag.name));
}

export function tagValue(study: Study, name: string): string {
  return study.tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? "";
}

/** The result that the record states for the game ending at `node`. */
export function statedResult(study: Study, node: Node): Outcome {
  const stands = study.ending?.node === node && node.children.length === 0;
  return stands ? study.ending.result : Outcome.UNSPECIFIED;
}

export function other(side: Side): Side {
  return side === Side.FIRST ? Side.SECOND : Side.FIRST;
}

/** Who is to move once `node` has been played. */
export function moverAfter(study: Study, node: Node): Side {
  return node.ply % 2 === 0 ? study.opener : other(study.opener);
}
