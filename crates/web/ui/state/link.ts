/** Links that hold a whole game. It is in the fragment, so it stays out of servers' logs. */

import { create, fromBinary, fromJson, toJson } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { Entry } from "../game/entry";
import { fromRecord } from "../game/record";
import { movesTo, nodesOf, ROOT } from "../game/tree";
import {
  type Record as GameRecord,
  RecordSchema,
  type ReviewSummary,
  ReviewSummarySchema,
  SetupSchema,
  Side,
} from "../messages";
import { diagnose, refusal, rules } from "../server";
import { LENIENT } from "../storage/format";
import { notice } from "../trouble";
import { newGame, recorded, recordOf } from "./opening";

const MOST_CHARACTERS = 8 << 20;

interface Linked {
  record: GameRecord;
  summary?: ReviewSummary;
  /** The moves that lead to the position to show. Without them, it is the end. */
  at?: string[];
}

/** `v2=…`: JSON, packed with zlib, whose checksum gives away a link that was cut short. */
export async function fragmentFor(entry: Entry): Promise<string> {
  const { study, cursor, review } = entry;
  const isOfMainLine = review?.moves.join(" ") === movesTo(study.tree, study.end).join(" ");
  const text = JSON.stringify({
    record: toJson(RecordSchema, recordOf(entry)),
    summary: isOfMainLine
      ? review.summary && toJson(ReviewSummarySchema, review.summary)
      : undefined,
    at: movesTo(study.tree, cursor),
  });
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return `v2=${base64Encode(new Uint8Array(await new Response(packed).arrayBuffer()), "url")}`;
}

async function inflated(encoded: string): Promise<string> {
  const packed = new Blob([base64Decode(encoded)]).stream();
  const plain = packed.pipeThrough(new DecompressionStream("deflate"));
  const reader = plain.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MOST_CHARACTERS) throw new RangeError("it is too long");
  }
  return text;
}

async function unpacked(encoded: string): Promise<Linked> {
  const { record, summary, at } = JSON.parse(await inflated(encoded));
  return {
    record: fromJson(RecordSchema, record, LENIENT),
    summary: summary && fromJson(ReviewSummarySchema, summary, LENIENT),
    at: at?.map(String),
  };
}

/** `v1=RECORD&at=INDEX` has no checksum, but a cut takes `at` with it. */
function released(encoded: string, index: string | null): Linked {
  const record = fromBinary(RecordSchema, base64Decode(encoded));
  const [{ tree }, ids] = fromRecord(record, Side.FIRST);
  if (!index) notice.value = "This link seems to be cut short, so moves may be missing.";
  return { record, at: index ? movesTo(tree, ids[Number(index)] ?? ROOT) : undefined };
}

/** A link may hold anything, so the server checks its moves and gives their canonical form. */
async function checked({ record, summary, at }: Linked): Promise<Entry> {
  const { text } = await rules.writeRecord({ games: [{ ...record, review: [] }] });
  const [canonical = record] = (await rules.parseRecord({ text })).games;
  const entry = await recorded({ ...canonical, review: record.review }, summary);
  return at ? { ...entry, cursor: nodesOf(entry.study.tree, at).at(-1)?.id ?? ROOT } : entry;
}

async function decoded(fields: URLSearchParams): Promise<Linked> {
  try {
    const packed = fields.get("v2");
    const linked =
      packed === null ? released(fields.get("v1") ?? "", fields.get("at")) : await unpacked(packed);
    if (linked.record.start) return linked;
  } catch (failure) {
    console.warn("The link cannot be read:", failure);
  }
  throw refusal("it is damaged or cut short");
}

/** `text=…&game=…`: whatever Open takes, for a link that is written by hand. */
async function written(fields: URLSearchParams): Promise<Entry> {
  const [text, game] = [fields.get("text"), fields.get("game") ?? ""];
  const defaults = create(SetupSchema, { game });
  if (!text) return newGame(defaults);
  const [record] = (await rules.parseRecord({ text, defaults })).games;
  if (!record) throw refusal("it holds no game");
  return recorded(record);
}

/** The game in a fragment, if there is one. */
export async function linkedGame(fragment: string): Promise<Entry | undefined> {
  const fields = new URLSearchParams(fragment);
  try {
    if (fields.has("v1") || fields.has("v2")) return await checked(await decoded(fields));
    return fields.has("text") || fields.has("game") ? await written(fields) : undefined;
  } catch (failure) {
    const { kind, message } = diagnose(failure);
    throw kind === "refused" ? refusal(`This link cannot be opened: ${message}.`) : failure;
  }
}
