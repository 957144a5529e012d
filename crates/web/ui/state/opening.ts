/** Making the entries that can be put on the board. */

import { create } from "@bufbuild/protobuf";
import { type Entry, newEntry } from "../game/entry";
import { fromRecord, toRecord } from "../game/record";
import { isFromComment, mainTurns, reviewOf } from "../game/review";
import { type Match, newStudy } from "../game/study";
import { movesTo } from "../game/tree";
import {
  type Record as GameRecord,
  type ReviewSummary,
  type Setup,
  SetupSchema,
  type State,
} from "../messages";
import { rules } from "../server";
import { describe } from "./position";

export function startOf({ game, position, blocked, balance }: State): Setup {
  return create(SetupSchema, { game, position, blocked, balance });
}

export async function newGame(setup = create(SetupSchema), match?: Match): Promise<Entry> {
  const state = await describe(setup);
  return newEntry(newStudy(startOf(state), state.mover, match));
}

/** A game of its own from the moves that lead to the board, without the old names and result. */
export function playingOn({ study: { start, opener, tree }, cursor }: Entry, match: Match): Entry {
  return newEntry(newStudy(start, opener, match, movesTo(tree, cursor)));
}

/** From a record that the server has checked. The cursor is at its end. */
export async function recorded(record: GameRecord, summary?: ReviewSummary): Promise<Entry> {
  const { mover } = await describe(record.start ?? create(SetupSchema));
  const [study] = fromRecord(record, mover);
  return newEntry(study, study.end, reviewOf(study, record.review, summary));
}

/** With as much of the review as is about the main line. */
export function recordOf({ study, review }: Entry): GameRecord {
  const turns = mainTurns(study, review).filter((turn) => !isFromComment(turn));
  return { ...toRecord(study), review: turns };
}

export async function pgnOf(entry: Entry, signal?: AbortSignal): Promise<string> {
  return (await rules.writeRecord({ games: [recordOf(entry)] }, { signal })).text;
}
