import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideName } from "../game/wording";
import { mayResign, resign, resigner } from "../state/moves";
import { game, type View } from "../state/position";
import { Button } from "../widgets";
import { closeDialog, Dialog } from "./Dialog";

export function ResignDialog({ view }: { view: View }): JSX.Element {
  // A move that was asked for may still land behind the dialog.
  const [side] = useState(resigner(view));
  const giveUp = (): void => {
    resign(side);
    closeDialog();
  };
  return (
    <Dialog title={`Resign for ${sideName(game.value, side)}?`}>
      <footer>
        <Button label="Play on" onClick={closeDialog} />
        <Button label="Resign" kind="primary" disabled={!mayResign(view)} onClick={giveUp} />
      </footer>
    </Dialog>
  );
}
