/** Setting up a position by hand. */

import { create } from "@bufbuild/protobuf";
import { Content, SetupSchema, Side, type State } from "../messages";
import { openStart } from "./opening";
import { describe } from "./position";
import { type Draft, draft, game } from "./store";

export function beginEditing(state: State): void {
  const contents = state.cells.map((cell) => (cell.pending ? Content.VACANT : cell.content));
  draft.value = { contents, mover: state.mover, tool: Content.FIRST };
}

export function edit(changes: Partial<Draft>): void {
  if (draft.value) draft.value = { ...draft.value, ...changes };
}

export function stopEditing(): void {
  draft.value = undefined;
}

/** Applies the tool to a cell, or clears the cell if it holds that already. */
export function paint(index: number): void {
  if (!draft.value) return;
  const { contents, tool } = draft.value;
  edit({ contents: contents.with(index, contents[index] === tool ? Content.VACANT : tool) });
}

export function clearBoard(): void {
  edit({ contents: draft.value?.contents.map(() => Content.VACANT) });
}

/** Opens the draft as a new game. `base` gives the board and the rule options. */
export async function finishEditing(base: State, { contents, mover }: Draft): Promise<void> {
  const [first = "", second = ""] = [game.value?.first?.letter, game.value?.second?.letter];
  const symbols = new Map([
    [Content.FIRST, first],
    [Content.SECOND, second],
    [Content.HOLE, "-"],
  ]);
  const rows: string[] = [];
  base.cells.forEach(({ row = 0 }, index) => {
    rows[row] = `${rows[row] ?? ""} ${symbols.get(contents[index] ?? Content.VACANT) ?? "."}`;
  });
  const { penalty, blocked, balance } = base;
  const turn = mover === Side.FIRST ? first : second;
  const setup = { game: base.game, position: rows.join("\n"), turn, penalty, blocked, balance };
  openStart(await describe(create(SetupSchema, setup)), { kind: "analysis" });
}
