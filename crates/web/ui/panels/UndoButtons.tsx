import type { JSX } from "preact";
import { entry, redo, undo } from "../state/store";
import { Button } from "../widgets";

export function UndoButtons(): JSX.Element {
  const { past, future } = entry.value;
  return (
    <>
      <Button label="Undo" icon="undo" kind="bare" repeats disabled={!past.length} onClick={undo} />
      <Button
        label="Redo"
        icon="redo"
        kind="bare"
        repeats
        disabled={!future.length}
        onClick={redo}
      />
    </>
  );
}
