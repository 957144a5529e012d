/** The position editor's tools. */

import type { JSX } from "preact";
import { sideName } from "../game/wording";
import { Content, Family, Side, type State } from "../messages";
import { report } from "../server";
import { clearBoard, edit, finishEditing, stopEditing } from "../state/editor";
import { type Draft, game } from "../state/store";
import { Button, Choice } from "../widgets";

export function EditorPanel({ base, draft }: { base: State; draft: Draft }): JSX.Element {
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
      <h2>Position editor</h2>
      <p>Choose what to put down, then click cells. A second click clears a cell.</p>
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
        <Button
          label="Done"
          kind="primary"
          onClick={() => finishEditing(base, draft).catch(report)}
        />
      </footer>
    </section>
  );
}
