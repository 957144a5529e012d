/** The keys that work anywhere on the page. */

import { hint } from "./state/analysis";
import { deselect } from "./state/input";
import { goBack, goForward, goToEnd, goToSibling, goToStart, undo } from "./state/moves";
import { moveNow } from "./state/opponent";
import { configure, dialog, draft, settings } from "./state/store";

interface Shortcut {
  /** As `KeyboardEvent.key` names it. */
  key: string;
  label: string;
  does: string;
  run: () => void;
}

const toggleAnalysis = (): void => configure({ live: !settings.value.live });
const showHelp = (): void => {
  dialog.value = "help";
};

export const SHORTCUTS: Shortcut[] = [
  { key: "ArrowLeft", label: "←", does: "Previous move", run: goBack },
  { key: "ArrowRight", label: "→", does: "Next move", run: goForward },
  { key: "ArrowUp", label: "↑", does: "Previous variation", run: () => goToSibling(-1) },
  { key: "ArrowDown", label: "↓", does: "Next variation", run: () => goToSibling(1) },
  { key: "Home", label: "Home", does: "Start of the game", run: goToStart },
  { key: "End", label: "End", does: "End of the line", run: goToEnd },
  { key: "u", label: "U", does: "Undo", run: undo },
  { key: "h", label: "H", does: "Hint", run: hint },
  { key: "m", label: "M", does: "Move now", run: moveNow },
  { key: "a", label: "A", does: "Analysis on or off", run: toggleAnalysis },
  { key: "Escape", label: "Esc", does: "Put the stone down", run: deselect },
  { key: "?", label: "?", does: "This help", run: showHelp },
];

export function onShortcut(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea, select");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || modified || event.defaultPrevented || dialog.value || draft.value) return;
  const shortcut = SHORTCUTS.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
