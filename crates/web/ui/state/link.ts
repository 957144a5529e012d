/** Links that hold a whole game. It is in the fragment, so it stays out of servers' logs. */

import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { toRecord } from "../game/study";
import { descendants } from "../game/tree";
import { type Record as GameRecord, RecordSchema } from "../messages";
import { diagnose, rules, trouble } from "../server";
import { openRecord } from "./opening";
import { cursor, study } from "./store";

/** `#v1=RECORD&at=MOVE`: the API's `Record` in URL-safe base64, and the move to show. */
export function linkToGame(): string {
  const record = toBinary(RecordSchema, { ...toRecord(study.value), review: [] });
  const at = descendants(study.value.root).indexOf(cursor.value);
  return new URL(`#v1=${base64Encode(record, "url")}&at=${at}`, location.href).href;
}

/** Opens the game in the page's address, if there is one. It throws if it is worth a retry. */
export async function followLink(): Promise<void> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const encoded = fields.get("v1");
  if (encoded === null) return;
  const linked = decode(encoded);
  const record = linked && (await checked(linked));
  if (record) await openRecord(record, Number(fields.get("at")));
  else trouble.value = { kind: "refused", message: "This link is damaged or cut short." };
  // From here on a reload must bring back the user's own moves, not the link's.
  history.replaceState(null, "", location.pathname + location.search);
}

function decode(encoded: string): GameRecord | undefined {
  try {
    const record = fromBinary(RecordSchema, base64Decode(encoded));
    return record.start && record;
  } catch {
    return undefined;
  }
}

/** A link may hold anything, so the server checks its moves and gives their canonical form. */
async function checked(record: GameRecord): Promise<GameRecord | undefined> {
  try {
    const { text } = await rules.writeRecord({ games: [record] });
    return (await rules.parseRecord({ text })).games[0];
  } catch (failure) {
    if (diagnose(failure).kind !== "refused") throw failure;
    return undefined;
  }
}
