/** Taking what the board shows elsewhere: a link, the position, PGN, a picture, or a board. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pictureOf } from "../board/picture";
import { asShown } from "../state/editor";
import { fragmentFor } from "../state/link";
import { pgnOf } from "../state/opening";
import type { View } from "../state/position";
import { Button, Problem, Select } from "../widgets";
import { Dialog, saveFile, savePgn, useJob } from "./Dialog";

const VISITORS: [play: string, text: string][] = [
  ["", "Step through the game"],
  ["&play=both", "Move for both sides"],
  ["&play=3", "Play on against level 3"],
];

const address = (path: string): string => new URL(path, location.href).href;

export function ShareDialog({ view }: { view: View }): JSX.Element {
  const [{ fragment, position }, setShared] = useState({ fragment: "", position: "" });
  const [pgn, setPgn] = useState("");
  const [play, setPlay] = useState("");
  const [start, problem] = useJob();
  const prepare = async (signal: AbortSignal): Promise<void> => {
    const shown = await asShown(view);
    const position = shown === view ? view.state.position : shown.study.start.position;
    setShared({ fragment: await fragmentFor(shown), position });
    setPgn(await pgnOf(shown, signal));
  };
  // The engine may reply, or a review go on, behind the dialog.
  useEffect(() => start(prepare), [view]);
  const savePicture = (): void => {
    const board = document.querySelector<SVGSVGElement>("svg.board");
    if (board) saveFile(`${view.state.game}.svg`, "image/svg+xml", pictureOf(board));
  };
  const source = address(`embed#${fragment}${play}`).replaceAll("&", "&amp;");
  const tag = `<iframe src="${source}" title="Sixfold" width="480" height="640"></iframe>`;
  return (
    <Dialog title="Share">
      <Copyable label="Link" text={fragment && address(`#${fragment}`)} rows={1} />
      <Copyable label="Position" text={position} rows={1} />
      <Copyable label="PGN" text={pgn} rows={5} />
      <Copyable label="Embed" text={fragment && tag} rows={1} />
      <div class="options">
        <Select
          label="On a site that the server allows, visitors can"
          options={VISITORS}
          value={play}
          onChange={setPlay}
        />
      </div>
      <footer>
        <Button label="Save picture (SVG)" onClick={savePicture} />
        <Button
          label="Save PGN"
          kind="primary"
          disabled={!pgn}
          onClick={() => savePgn(view.state.game, pgn)}
        />
      </footer>
      <Problem text={problem} />
    </Dialog>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
}

function Copyable({ label, text, rows }: CopyableProps): JSX.Element {
  const [copied, setCopied] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const id = `share-${label}`;
  // `navigator.clipboard` is missing on plain HTTP.
  const copy = (): void => {
    field.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <textarea
        ref={field}
        id={id}
        readOnly
        rows={rows}
        wrap={rows === 1 ? "off" : "soft"}
        value={text}
      />
      <Button label={text && copied === text ? "Copied" : "Copy"} disabled={!text} onClick={copy} />
    </div>
  );
}
