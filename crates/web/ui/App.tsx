/** The page: a header, the board with its score and controls, and the panels beside it. */

import type { JSX } from "preact";
import { GameBoard } from "./board/GameBoard";
import { HelpDialog } from "./dialogs/HelpDialog";
import { NewDialog } from "./dialogs/NewDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { Family, type State } from "./messages";
import { AnalysisPanel, EvaluationBar } from "./panels/AnalysisPanel";
import { Banner } from "./panels/Banner";
import { Controls } from "./panels/Controls";
import { EditorPanel } from "./panels/EditorPanel";
import { Header } from "./panels/Header";
import { MovesPanel } from "./panels/MovesPanel";
import { ReviewPanel } from "./panels/ReviewPanel";
import { Scores } from "./panels/Scores";
import { settled, shown } from "./state/position";
import { dialog, draft, game } from "./state/store";

const DIALOGS = { new: NewDialog, open: OpenDialog, share: ShareDialog, help: HelpDialog };

export function App(): JSX.Element {
  const now = game.value && shown.value;
  const OpenedDialog = dialog.value && now && DIALOGS[dialog.value];
  return (
    <div class={`app ${now?.state.family === Family.GROW ? "grow" : "flip"}`}>
      <Header state={now?.state} />
      <Banner />
      {now && (
        <main class={draft.value ? "editing" : ""} aria-busy={!settled.value}>
          <section class="stage" aria-label="Game">
            {!draft.value && <Scores state={now.state} />}
            <div class="table">
              <EvaluationBar />
              <GameBoard shown={now} />
            </div>
            {!draft.value && <Controls shown={now} />}
          </section>
          <Panels state={now.state} />
        </main>
      )}
      {OpenedDialog && <OpenedDialog state={now.state} />}
    </div>
  );
}

function Panels({ state }: { state: State }): JSX.Element {
  return (
    <aside>
      {draft.value ? (
        <EditorPanel base={state} draft={draft.value} />
      ) : (
        <>
          <AnalysisPanel state={state} />
          <MovesPanel />
          <ReviewPanel />
        </>
      )}
    </aside>
  );
}
