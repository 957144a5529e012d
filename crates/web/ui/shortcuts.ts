/** The keys that work anywhere on the page. */

import { closeLatest } from "./escape";
import { playBestMove } from "./panels/Controls";
import { hint } from "./state/analysis";
import { progress } from "./state/exercise";
import { goBack, goForward, goToEnd, goToSibling, goToStart, takeBack } from "./state/moves";
import { configure, dialog, settings } from "./state/settings";
import { entry, redo, undo } from "./state/store";

interface Shortcut {
  /** As `KeyboardEvent.key` names it. With Ctrl or ⌘ it begins with `^`, and `^Z` has Shift too. */
  keys: string[];
  label: string;
  does: string;
  run: () => void;
  /** Held down, it goes on. */
  repeats?: boolean;
  /** It also works in the editor and in an exercise. */
  anywhere?: boolean;
}

const toggleAnalysis = (): void => configure({ live: !settings.value.live });
const showHelp = (): void => {
  // An embedded board has no such dialog.
  if (entry.value.id || progress.value) dialog.value = "help";
};

const walk = { repeats: true };
const history = { repeats: true, anywhere: true };

export const SHORTCUTS: Shortcut[] = [
  { keys: ["ArrowLeft"], label: "←", does: "Previous move", run: goBack, ...walk },
  { keys: ["ArrowRight"], label: "→", does: "Next move", run: goForward, ...walk },
  { keys: ["ArrowUp"], label: "↑", does: "Previous variation", run: () => goToSibling(-1) },
  { keys: ["ArrowDown"], label: "↓", does: "Next variation", run: () => goToSibling(1) },
  { keys: ["Home"], label: "Home", does: "Start of the game", run: goToStart },
  { keys: ["End"], label: "End", does: "End of the line", run: goToEnd },
  { keys: ["^z"], label: "Ctrl Z", does: "Undo", run: undo, ...history },
  { keys: ["^y", "^Z"], label: "Ctrl Y", does: "Redo", run: redo, ...history },
  { keys: ["u"], label: "U", does: "Take back", run: takeBack },
  { keys: ["h"], label: "H", does: "Hint", run: hint },
  { keys: ["m"], label: "M", does: "Move now", run: playBestMove },
  { keys: ["a"], label: "A", does: "Analysis on or off", run: toggleAnalysis },
  { keys: ["Escape"], label: "Esc", does: "Close", run: closeLatest, anywhere: true },
  { keys: ["?"], label: "?", does: "This help", run: showHelp, anywhere: true },
];

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `^${shiftKey ? plain.toUpperCase() : plain}` : plain;
}

export function onShortcut(event: KeyboardEvent): void {
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(nameOf(event)));
  if (!shortcut || event.altKey || event.defaultPrevented || dialog.value) return;
  const typing = (event.target as Element).matches(
    "input[type=text], input[type=password], textarea, select",
  );
  const isElsewhere = entry.value.study.draft || progress.value;
  if ((typing && event.key !== "Escape") || (isElsewhere && !shortcut.anywhere)) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run();
}
