/** Putting another game on the board. */

import { create } from "@bufbuild/protobuf";
import { batch } from "@preact/signals";
import { fromRecord, type Study } from "../game/study";
import { descendants, endOfLine, promote } from "../game/tree";
import {
  type Record as GameRecord,
  RecordSchema,
  SetupSchema,
  Side,
  type State,
} from "../messages";
import { describe } from "./position";
import { setAside } from "./storage";
import { configure, cursor, draft, type Match, match, pending, revise, study } from "./store";

function open(opened: Study, move?: number): void {
  setAside();
  batch(() => {
    study.value = opened;
    const wanted = move === undefined ? endOfLine(opened.root) : descendants(opened.root)[move];
    cursor.value = wanted ?? opened.root;
    pending.value = [];
    draft.value = undefined;
    match.value = { kind: "analysis" };
  });
}

export function openStart({ game, position, blocked, balance, mover }: State, chosen: Match): void {
  const record = create(RecordSchema, { start: { game, position, blocked, balance } });
  batch(() => {
    open(fromRecord(record, mover));
    beginMatch(chosen);
  });
}

export async function openDefaultGame(signal?: AbortSignal): Promise<void> {
  openStart(await describe(create(SetupSchema), signal), { kind: "analysis" });
}

/** Opens a checked record at its end, or at the `move` with that index among its descendants. */
export async function openRecord(record: GameRecord, move?: number): Promise<void> {
  const { mover } = await describe(record.start ?? create(SetupSchema));
  open(fromRecord(record, mover), move);
}

/** Settles who plays on from the position on the board. */
export function beginMatch(chosen: Match): void {
  batch(() => {
    match.value = chosen;
    draft.value = undefined;
    if (chosen.kind === "analysis") return;
    configure({ live: false });
    promote(cursor.value);
    revise();
    if (chosen.kind === "engine" && study.value.root.children.length === 0) {
      const name = `Sixfold level ${chosen.level}`;
      const [first, second] = chosen.engineSide === Side.FIRST ? [name, ""] : ["", name];
      revise({ players: { first, second } });
    }
  });
}
