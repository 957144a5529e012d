/** Setting up a position by hand. The draft is a part of the game that it was begun in. */

import { create } from "@bufbuild/protobuf";
import { type Entry, newEntry } from "../game/entry";
import { type Draft, newStudy, type Study } from "../game/study";
import { Content, SetupSchema, Side, type State } from "../messages";
import { admit } from "../storage/library";
import { startOf } from "./opening";
import { describe, settled } from "./position";
import { gameNamed } from "./settings";
import { amend, change, entry, open } from "./store";

function contentsOf({ cells }: State): Content[] {
  return cells.map((cell) => (cell.pending ? Content.VACANT : cell.content));
}

export function beginEditing(): void {
  if (!settled.value || settled.value.study.draft) return;
  const { study, state } = settled.value;
  change({
    ...study,
    draft: { contents: contentsOf(state), mover: state.mover, tool: Content.FIRST },
  });
}

export function edit(changes: Partial<Draft>): void {
  const { study } = entry.value;
  if (!study.draft) return;
  const edited = { ...study, draft: { ...study.draft, ...changes } };
  if (changes.tool) amend({ study: edited });
  else change(edited);
}

export function stopEditing(): void {
  if (entry.value.study.draft) change({ ...entry.value.study, draft: undefined });
}

/** Applies the tool to a cell, or clears the cell if it holds that already. */
export function paint(index: number): void {
  const { draft } = entry.value.study;
  if (!draft) return;
  const { contents, tool } = draft;
  edit({ contents: contents.with(index, contents[index] === tool ? Content.VACANT : tool) });
}

export function clearBoard(): void {
  edit({ contents: entry.value.study.draft?.contents.map(() => Content.VACANT) });
}

/** The draft as a game of its own, with the board and the rule options of the study. */
async function drafted({ start }: Study, { contents, mover }: Draft): Promise<Entry> {
  const { game, cells, penalty, blocked, balance } = await describe(start);
  const [first = "", second = ""] = [
    gameNamed(game)?.first?.letter,
    gameNamed(game)?.second?.letter,
  ];
  const symbols = new Map([
    [Content.FIRST, first],
    [Content.SECOND, second],
    [Content.HOLE, "-"],
  ]);
  const rows: string[] = [];
  cells.forEach(({ row = 0 }, index) => {
    rows[row] = `${rows[row] ?? ""} ${symbols.get(contents[index] ?? Content.VACANT) ?? "."}`;
  });
  const turn = mover === Side.FIRST ? first : second;
  const setup = { game, position: rows.join("\n"), turn, penalty, blocked, balance };
  return newEntry(newStudy(startOf(await describe(create(SetupSchema, setup))), mover));
}

/** What the board shows of an entry: its draft, if it has one. */
export async function asShown(shown: Entry): Promise<Entry> {
  return shown.study.draft ? drafted(shown.study, shown.study.draft) : shown;
}

/** Opens the draft as a new game, unless it is the position that it began as. */
export async function finishEditing(): Promise<void> {
  const { study, state } = settled.value ?? {};
  if (!study?.draft || !state) return;
  const { contents, mover } = study.draft;
  if (mover === state.mover && contents.join() === contentsOf(state).join()) return stopEditing();
  const next = await drafted(study, study.draft);
  if (entry.value.study !== study) return;
  stopEditing();
  open(admit(next));
}
