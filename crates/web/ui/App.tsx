/** The page: a header, the board with its score and controls, and the panels beside it. */

import type { JSX } from "preact";
import { GameBoard } from "./board/GameBoard";
import { GamesDialog } from "./dialogs/GamesDialog";
import { HelpDialog } from "./dialogs/HelpDialog";
import { NewDialog } from "./dialogs/NewDialog";
import { OpenDialog } from "./dialogs/OpenDialog";
import { ResignDialog } from "./dialogs/ResignDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { familyClass } from "./game/wording";
import { AnalysisPanel, EvaluationBar } from "./panels/AnalysisPanel";
import { Banner } from "./panels/Banner";
import { CoachPanel } from "./panels/CoachPanel";
import { Controls } from "./panels/Controls";
import { EditorPanel } from "./panels/EditorPanel";
import { Header } from "./panels/Header";
import { MovesPanel } from "./panels/MovesPanel";
import { ReviewPanel } from "./panels/ReviewPanel";
import { Scores } from "./panels/Scores";
import { report, retry } from "./server";
import { newGame } from "./state/opening";
import { settled, type View, view } from "./state/position";
import { dialog } from "./state/settings";
import { open } from "./state/store";

const DIALOGS = {
  new: NewDialog,
  games: GamesDialog,
  open: OpenDialog,
  share: ShareDialog,
  help: HelpDialog,
  resign: ResignDialog,
};

/** The way on from a saved game that this server refuses. */
function startOver(): void {
  newGame().then(open).then(retry, report);
}

export function App(): JSX.Element {
  const now = view.value;
  const OpenedDialog = dialog.value && now && DIALOGS[dialog.value];
  const mode = now?.study.draft ? "editing" : now?.id ? "" : "learning";
  return (
    <div class={`app ${familyClass(now?.state.family)}`}>
      <Header view={now} />
      {!OpenedDialog && <Banner startOver={now ? undefined : startOver} />}
      {now && (
        <main class={mode} aria-busy={!settled.value}>
          <Scores view={now} />
          <section class="table" aria-label="Game">
            <EvaluationBar view={now} />
            <GameBoard view={now} />
          </section>
          {!now.study.draft && <Controls view={now} />}
          <aside>
            <Panels view={now} />
          </aside>
        </main>
      )}
      {OpenedDialog && <OpenedDialog view={now} />}
    </div>
  );
}

function Panels({ view }: { view: View }): JSX.Element {
  if (view.study.draft) return <EditorPanel base={view.state} draft={view.study.draft} />;
  if (!view.id) return <CoachPanel view={view} />;
  return (
    <>
      <AnalysisPanel view={view} />
      <ReviewPanel view={view} />
      <MovesPanel view={view} />
    </>
  );
}
