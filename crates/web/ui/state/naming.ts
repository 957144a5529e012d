/**
 * The names that the user sees and types. Everything else on the board is in Sixfold's notation,
 * and the server tells what another notation calls each cell.
 */

import { effect, signal } from "@preact/signals";
import { attempt, cancellable } from "../server";
import { describe } from "./position";
import { settings, start } from "./store";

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

export function followNotation(): void {
  effect(() => {
    const [setup, { notation }] = [start.value, settings.value, attempt.value];
    if (!notation || !setup.game) {
      if (names.peek().size > 0) names.value = new Map();
      return;
    }
    return cancellable(async (signal) => {
      const ours = await describe(setup, signal);
      const theirs = await describe({ ...setup, notation }, signal);
      names.value = new Map(
        ours.cells.map(({ name }, at) => [name, theirs.cells[at]?.name ?? name]),
      );
    });
  });
}
