/** An entry as JSON text. Messages take their JSON form, which later versions of them can read. */

import { fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import type { Entry, Step } from "../game/entry";
import type { Review } from "../game/review";
import { nodeAt } from "../game/tree";
import { ReviewSummarySchema, SetupSchema, TurnReviewSchema } from "../messages";

export const LENIENT = { ignoreUnknownFields: true };

/** Messages never change, and the same ones are saved again with every move. */
const forms = new WeakMap<object, JsonValue>();

const SCHEMAS = new Map(
  [SetupSchema, TurnReviewSchema, ReviewSummarySchema].map((it) => [it.typeName as string, it]),
);

function replacer(_: string, value: { $typeName?: string } | null): unknown {
  const schema = SCHEMAS.get(value?.$typeName ?? "");
  if (!value || !schema) return value;
  if (!forms.has(value)) forms.set(value, toJson(schema, value as never));
  return forms.get(value);
}

/** It has the nearest `steps` of the history each way. */
export function encode(entry: Entry, steps: number): string {
  const nearest = (all: readonly Step[]): Step[] => all.slice(Math.max(all.length - steps, 0));
  return JSON.stringify(
    { ...entry, past: nearest(entry.past), future: nearest(entry.future) },
    replacer,
  );
}

/** It throws if the text is not an entry. */
export function decode(text: string): Entry {
  const raw: Entry = JSON.parse(text);
  const start = fromJson(SetupSchema, raw.study.start as never, LENIENT);
  const step = ({ study, cursor }: Step): Step => {
    return { study: { ...study, start }, cursor: nodeAt(study.tree, cursor).id };
  };
  const review: Review | undefined = raw.review && {
    ...raw.review,
    turns: raw.review.turns.map((turn) => fromJson(TurnReviewSchema, turn as never, LENIENT)),
    summary:
      raw.review.summary && fromJson(ReviewSummarySchema, raw.review.summary as never, LENIENT),
  };
  return { ...raw, ...step(raw), review, past: raw.past.map(step), future: raw.future.map(step) };
}
