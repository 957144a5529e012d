/**
 * The names that the user sees and types. Everything else on the board is in Sixfold's notation,
 * and the server tells what another notation calls each cell.
 */

import { computed, signal } from "@preact/signals";
import { follow } from "../server";
import { describe, view } from "./position";
import { settings } from "./settings";

const CELL = /[a-z]\d+/g;
const JUMP = /\b([a-z]\d+)([a-z]\d+)\b/g;

/** The user's name for each cell. It is empty under Sixfold's notation. */
const names = signal(new Map<string, string>());

/** A cell, a move or a sentence about them, as the user names them. */
export function spelt(text: string): string {
  if (names.value.size === 0) return text;
  return text.replace(JUMP, "$1^$2").replace(CELL, (cell) => names.value.get(cell) ?? cell);
}

/** Typed moves in Sixfold's notation. It throws the first name that no cell has. */
export function unspelt(text: string): string {
  if (names.value.size === 0) return text;
  const cells = new Map([...names.value].map(([cell, name]) => [name, cell]));
  const cellNamed = (name: string): string => {
    const cell = cells.get(name);
    if (!cell) throw new RangeError(`${name} is not on the board`);
    return cell;
  };
  return text.toLowerCase().replaceAll("^", "-").replace(CELL, cellNamed);
}

const start = computed(() => view.value?.study.start);
const notation = computed(() => settings.value.notation);

export function followNotation(): void {
  follow(() => {
    const [ours, theirs] = [start.value, notation.value];
    if (!ours || !theirs) {
      if (names.peek().size > 0) names.value = new Map();
      return;
    }
    return async (signal) => {
      const { cells } = await describe(ours, signal);
      const renamed = await describe({ ...ours, notation: theirs }, signal);
      names.value = new Map(cells.map(({ name }, at) => [name, renamed.cells[at]?.name ?? name]));
    };
  });
}
