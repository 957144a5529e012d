/** The position editor's tools. */

import type { JSX } from "preact";
import { useEscape } from "../escape";
import type { Draft } from "../game/study";
import { sideName } from "../game/wording";
import { Content, Family, Side, type State } from "../messages";
import { report } from "../server";
import { clearBoard, edit, finishEditing, stopEditing } from "../state/editor";
import { game } from "../state/position";
import { Button, Choice } from "../widgets";
import { UndoButtons } from "./UndoButtons";

export function EditorPanel({ base, draft }: { base: State; draft: Draft }): JSX.Element {
  useEscape(stopEditing);
  const [first, second] = [sideName(game.value, Side.FIRST), sideName(game.value, Side.SECOND)];
  const tools: [Content, string][] = [
    [Content.FIRST, first],
    [Content.SECOND, second],
    [Content.VACANT, "Nothing"],
  ];
  if (base.family === Family.FLIP) tools.splice(2, 0, [Content.HOLE, "Hole"]);
  const sides: [Side, string][] = [
    [Side.FIRST, first],
    [Side.SECOND, second],
  ];
  return (
    <section class="panel editor" aria-label="Position editor">
      <header>
        <h2>Position editor</h2>
        <UndoButtons />
      </header>
      <p>Choose what to put down, then click cells. Another click clears a cell.</p>
      <Choice
        label="Put down"
        options={tools}
        value={draft.tool}
        onChange={(tool) => edit({ tool })}
      />
      <Choice
        label="Side to move"
        options={sides}
        value={draft.mover}
        onChange={(mover) => edit({ mover })}
      />
      <footer>
        <Button label="Clear board" icon="delete" onClick={clearBoard} />
        <Button label="Cancel" onClick={stopEditing} />
        <Button label="Done" kind="primary" onClick={() => finishEditing().catch(report)} />
      </footer>
    </section>
  );
}
