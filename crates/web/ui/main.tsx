/** Starts the effects that keep the board in step with the server, and draws the page. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { takeDoubleClicksAsOne } from "./clicks";
import { Embed, embedded } from "./Embed";
import { diagnose, follow, recoverByItself, retry, rules } from "./server";
import { onShortcut } from "./shortcuts";
import { followWithAnalysis } from "./state/analysis";
import { judgeAnswers } from "./state/exercise";
import { linkedGame } from "./state/link";
import { followNotation } from "./state/naming";
import { newGame } from "./state/opening";
import { answerAsOpponent } from "./state/opponent";
import { followPosition, game } from "./state/position";
import { carryOutReviews } from "./state/review";
import { resumeSession } from "./state/session";
import { catalog, settings } from "./state/settings";
import { entry, open } from "./state/store";
import { admit } from "./storage/library";
import { notice } from "./trouble";

const isEmbedded = location.pathname.endsWith("/embed");
/** The fragment that is still to be opened. */
let link = location.hash.slice(1);

async function openEmbedded(signal: AbortSignal): Promise<void> {
  if (!link && entry.value.study.start.game) return;
  const linked = (await linkedGame(link)) ?? (await newGame());
  signal.throwIfAborted();
  open(embedded(linked, new URLSearchParams(link).get("play")));
  link = "";
}

async function openOwn(signal: AbortSignal): Promise<void> {
  const linked = await linkedGame(link).catch((failure) => {
    const { kind, message } = diagnose(failure);
    if (kind !== "refused") throw failure;
    notice.value = message;
  });
  const next = linked || (entry.value.study.start.game ? undefined : await newGame());
  signal.throwIfAborted();
  if (next) open(linked ? admit(next) : next);
  link = "";
  // From here on a reload must bring back the user's own moves, not the link's.
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** Runs again on every retry, since a server that has come back may have other caps. */
async function connect(signal: AbortSignal): Promise<void> {
  catalog.value = await rules.listGames({}, { signal });
  await (isEmbedded ? openEmbedded : openOwn)(signal);
}

if (!isEmbedded) resumeSession();
recoverByItself();
followPosition();
followNotation();
followWithAnalysis();
answerAsOpponent();
carryOutReviews();
judgeAnswers();
follow(() => connect);

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.title = game.value ? `${game.value.title} · Sixfold` : "Sixfold";
});
addEventListener("hashchange", () => {
  link = location.hash.slice(1);
  retry();
});
addEventListener("keydown", onShortcut);
takeDoubleClicksAsOne();

render(isEmbedded ? <Embed /> : <App />, document.getElementById("app") ?? document.body);
