/** The board alone, for a frame on another site. It keeps nothing, and sees none of the user's games. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameBoard } from "./board/GameBoard";
import { ResignDialog } from "./dialogs/ResignDialog";
import type { Entry } from "./game/entry";
import { prose } from "./game/review";
import { moverAt, other } from "./game/study";
import { familyClass, moveNumber, shortMove, verdictText } from "./game/wording";
import { Arrows } from "./panels/Arrows";
import { Banner } from "./panels/Banner";
import { Controls } from "./panels/Controls";
import { Scores } from "./panels/Scores";
import { refusal } from "./server";
import { fragmentFor } from "./state/link";
import { playingOn } from "./state/opening";
import { settled, type View, view } from "./state/position";
import { verdicts } from "./state/review";
import { catalog, dialog } from "./state/settings";

/** `play` is absent for a board to read, `both`, or the level that the side to move plays against. */
export function embedded(entry: Entry, play: string | null): Entry {
  if (play === null) return { ...entry, id: "", lastPly: 0 };
  if (play === "both") return { ...entry, id: "" };
  const [level, top] = [Number(play), catalog.value?.maxLevel ?? 0];
  if (!Number.isInteger(level) || level < 1 || level > top) {
    throw refusal(`In this link, play should be “both” or a level from 1 to ${top}.`);
  }
  const engineSide = other(moverAt(entry.study, entry.cursor));
  return { ...playingOn(entry, { kind: "engine", engineSide, level }), id: "" };
}

export function Embed(): JSX.Element {
  const now = view.value;
  const isResigning = now && dialog.value === "resign";
  return (
    <div class={`embed ${familyClass(now?.state.family)}`}>
      {!isResigning && <Banner />}
      {now && (
        <main aria-busy={!settled.value}>
          <Scores view={now} />
          <section class="table" aria-label="Game">
            <GameBoard view={now} />
          </section>
          {now.lastPly === undefined ? <Controls view={now} /> : <Caption view={now} />}
          <footer>
            <Arrows />
            <WayOut view={now} />
          </footer>
        </main>
      )}
      {isResigning && <ResignDialog view={now} />}
    </div>
  );
}

function Caption({ view: { node, study } }: { view: View }): JSX.Element {
  const verdict = verdicts.value.get(node);
  return (
    <p class="caption" role="status">
      <strong>
        {node.ply > 0
          ? `${moveNumber(study.opener, node.ply)} ${shortMove(node.move)}`
          : "The start"}
      </strong>{" "}
      {prose(node.comment)} {verdict?.judgement ? verdictText(verdict) : ""}
    </p>
  );
}

/** A link to the whole board, with the visitor's moves. */
function WayOut({ view }: { view: View }): JSX.Element {
  const [fragment, setFragment] = useState("");
  useEffect(() => {
    let isLatest = true;
    fragmentFor(view).then((text) => isLatest && setFragment(text));
    return () => {
      isLatest = false;
    };
  }, [view]);
  return (
    <a class="link" href={`./#${fragment}`} target="_blank" rel="noopener">
      Open in Sixfold
    </a>
  );
}
