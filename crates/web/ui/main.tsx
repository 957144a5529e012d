/** Starts the effects that keep the board in step with the server, and draws the page. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { attempt, cancellable, recoverByItself, retry, rules } from "./server";
import { onShortcut } from "./shortcuts";
import { followWithAnalysis } from "./state/analysis";
import { followLink } from "./state/link";
import { followNotation } from "./state/naming";
import { openDefaultGame } from "./state/opening";
import { answerAsOpponent } from "./state/opponent";
import { followPosition } from "./state/position";
import { carryOutReviews } from "./state/review";
import { keepAcrossReloads } from "./state/storage";
import { catalog, game, settings, start } from "./state/store";

/** Runs again on every retry, since a server that has come back may have other caps. */
async function connect(signal: AbortSignal): Promise<void> {
  catalog.value = await rules.listGames({}, { signal });
  await followLink();
  if (!start.value.game) await openDefaultGame(signal);
}

keepAcrossReloads();
recoverByItself();
followPosition();
followNotation();
followWithAnalysis();
answerAsOpponent();
carryOutReviews();

effect(() => {
  attempt.value;
  return cancellable(connect);
});
effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.title = game.value ? `${game.value.title} · Sixfold` : "Sixfold";
});
addEventListener("hashchange", retry);
addEventListener("keydown", onShortcut);

render(<App />, document.getElementById("app") ?? document.body);
