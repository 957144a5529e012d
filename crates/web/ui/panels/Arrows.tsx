import type { JSX } from "preact";
import { nodeAt } from "../game/tree";
import { goBack, goForward, goToEnd, goToStart } from "../state/moves";
import { entry } from "../state/store";
import { Button } from "../widgets";

/** They follow the game and not the page, so they lead away from a position that never arrives. */
export function Arrows(): JSX.Element {
  const { study, cursor } = entry.value;
  const { ply, children } = nodeAt(study.tree, cursor);
  const back = { kind: "bare", repeats: true, disabled: ply === 0 } as const;
  const on = { ...back, disabled: children.length === 0 };
  return (
    <div class="arrows">
      <Button {...back} label="Start" icon="start" onClick={goToStart} />
      <Button {...back} label="Previous move" icon="back" onClick={goBack} />
      <Button {...on} label="Next move" icon="forward" onClick={goForward} />
      <Button
        {...on}
        label="End of the line"
        icon="end"
        disabled={on.disabled || cursor === study.end}
        onClick={goToEnd}
      />
    </div>
  );
}
