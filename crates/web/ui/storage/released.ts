/** Moves into the library the two games that the board used to keep under `sixfold.v1`. */

import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import { type Entry, newEntry } from "../game/entry";
import { fromRecord } from "../game/record";
import { reviewOf } from "../game/review";
import { type Draft, type Match, NO_MATCH } from "../game/study";
import { changed, ROOT } from "../game/tree";
import { RecordSchema, ReviewSummarySchema, type Side } from "../messages";
import { read, write } from "./browser";
import { LENIENT } from "./format";
import { admit, isSaved } from "./library";

interface Saved {
  record: JsonValue;
  summary?: JsonValue;
  opener: Side;
  /** An index among the record's moves, or -1 at the start. */
  cursor: number;
  pending?: string[];
  match?: Match;
  draft?: Draft;
}

function decode(text: string): Entry {
  const saved: Saved = JSON.parse(text);
  const { pending = [], match = NO_MATCH, draft } = saved;
  const record = fromJson(RecordSchema, saved.record, LENIENT);
  const [study, ids] = fromRecord(record, saved.opener);
  const cursor = ids[saved.cursor] ?? ROOT;
  const summary = saved.summary ? fromJson(ReviewSummarySchema, saved.summary, LENIENT) : undefined;
  const tree = changed(study.tree, cursor, { pending });
  return newEntry(
    { ...study, tree, match, draft },
    cursor,
    reviewOf(study, record.review, summary),
  );
}

/** Returns the game that was on this tab's board. An old key goes only once its game is saved. */
export function migrate(): Entry | undefined {
  let current: Entry | undefined;
  for (const key of ["sixfold.v1.previous", "sixfold.v1.game"]) {
    current = undefined;
    for (const scope of ["localStorage", "sessionStorage"] as const) {
      const entry = read(scope, key, decode);
      if (!entry) continue;
      current = admit(entry);
      if (isSaved(current.id)) write(scope, key);
    }
  }
  return current;
}
