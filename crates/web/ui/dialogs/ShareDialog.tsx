/** Taking the game elsewhere: a link, the position, PGN, or a picture. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pictureOf } from "../board/picture";
import { toRecord } from "../game/study";
import type { State } from "../messages";
import { diagnose, rules } from "../server";
import { linkToGame } from "../state/link";
import { study } from "../state/store";
import { Button, Dialog, Problem } from "../widgets";

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareDialog({ state }: { state: State }): JSX.Element {
  const [pgn, setPgn] = useState("");
  const [problem, setProblem] = useState("");
  const link = useMemo(linkToGame, [state]);
  useEffect(() => {
    rules.writeRecord({ games: [toRecord(study.value)] }).then(
      ({ text }) => setPgn(text),
      (failure) => setProblem(diagnose(failure).message),
    );
  }, [state]);
  const savePgn = (): void => save(`${state.game}.pgn`, "application/x-chess-pgn", pgn);
  const savePicture = (): void => {
    const board = document.querySelector<SVGSVGElement>("svg.board");
    if (board) save(`${state.game}.svg`, "image/svg+xml", pictureOf(board));
  };
  return (
    <Dialog title="Share">
      <Copyable label="Link" text={link} rows={1} />
      <Copyable label="Position" text={state.position} rows={1} />
      <Copyable label="PGN" text={pgn} rows={7} />
      <Problem text={problem} />
      <footer>
        <Button label="Save picture (SVG)" onClick={savePicture} />
        <Button label="Save PGN" kind="primary" disabled={!pgn} onClick={savePgn} />
      </footer>
    </Dialog>
  );
}

function Copyable({
  label,
  text,
  rows,
}: {
  label: string;
  text: string;
  rows: number;
}): JSX.Element {
  const [copied, setCopied] = useState(false);
  const id = `share-${label}`;
  // Browsers offer the clipboard only over HTTPS and on localhost. Elsewhere the text is selected.
  const copy = (): void => {
    document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
    navigator.clipboard?.writeText(text).then(() => setCopied(true), console.warn);
  };
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <textarea id={id} readOnly rows={rows} wrap={rows === 1 ? "off" : "soft"} value={text} />
      <Button label={copied ? "Copied" : "Copy"} disabled={!text} onClick={copy} />
    </div>
  );
}
