/** Pasting or loading a position, a diagram or a record. */

import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, counted, resultText, sideName } from "../game/wording";
import {
  type Record as GameRecord,
  type ParseRecordResponse,
  SetupSchema,
  Side,
} from "../messages";
import { NotationChoice } from "../panels/NotationChoice";
import { diagnose, files, report, rules } from "../server";
import { openRecord } from "../state/opening";
import { hasPrevious, reopenPrevious } from "../state/storage";
import { catalog, settings } from "../state/store";
import { Button, closeDialog, Dialog, Problem, submitting } from "../widgets";
import { Defaults } from "./GameOptions";

/** Room in a request for what goes with the text. */
const SPARE_BYTES = 1024;

function checkSize(bytes: number): string {
  const most = Number(catalog.value?.caps?.messageBytes ?? 0) - SPARE_BYTES;
  const kilobytes = Math.floor(most / 1000);
  return bytes > most ? `This server takes up to ${kilobytes} kB at a time. Split the file.` : "";
}

function open(record: GameRecord): void {
  openRecord(record).catch(report).finally(closeDialog);
}

export function OpenDialog(): JSX.Element {
  const [text, setText] = useState("");
  const [defaults, setDefaults] = useState(create(SetupSchema));
  const [problem, setProblem] = useState("");
  const [found, setFound] = useState<ParseRecordResponse>();

  const read = async (text: string): Promise<void> => {
    const tooLarge = checkSize(new Blob([text]).size);
    setProblem(tooLarge);
    setFound(undefined);
    if (tooLarge) return;
    try {
      const { notation } = settings.value;
      const reply = await rules.parseRecord({ text, defaults: { ...defaults, notation } });
      const [only, ...others] = reply.games;
      if (only && only.notes.length + others.length + reply.refused.length === 0) open(only);
      else setFound(reply);
    } catch (failure) {
      setProblem(capitalised(diagnose(failure).message));
    }
  };
  const load = async (file?: File): Promise<void> => {
    setProblem(checkSize(file?.size ?? 0));
    if (!file || checkSize(file.size)) return;
    try {
      const loaded = await files.readText({ content: new Uint8Array(await file.arrayBuffer()) });
      setText(loaded.text);
      await read(loaded.text);
    } catch (failure) {
      setFound(undefined);
      setProblem(capitalised(diagnose(failure).message));
    }
  };
  const reopen = (): void => {
    closeDialog();
    reopenPrevious();
  };
  return (
    <Dialog title="Open">
      <form onSubmit={submitting(() => read(text))}>
        <textarea
          rows={7}
          aria-label="Position, diagram or record"
          placeholder="Paste a position, a diagram, a list of moves, PGN or an AbstractPlay record"
          spellcheck={false}
          required
          autofocus
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Defaults defaults={defaults} onChange={setDefaults} />
        <div class="options">
          <NotationChoice onChange={() => setFound(undefined)} />
        </div>
        <Problem text={problem} />
        {found && <Games found={found} />}
        <footer>
          <label class="button">
            <input
              type="file"
              class="unseen"
              onChange={(event) => load(event.currentTarget.files?.[0])}
            />
            Load a file
          </label>
          {hasPrevious() && <Button label="Previous game" icon="undo" onClick={reopen} />}
          <Button label="Open" kind="primary" />
        </footer>
      </form>
    </Dialog>
  );
}

function Games({ found }: { found: ParseRecordResponse }): JSX.Element {
  const entry = (record: GameRecord): JSX.Element => {
    const game = catalog.value?.games.find(({ name }) => name === record.start?.game);
    const first = record.firstPlayer || sideName(game, Side.FIRST);
    const second = record.secondPlayer || sideName(game, Side.SECOND);
    const result = record.result ? resultText(game, record.result) : "unfinished";
    const isPosition = record.mainLine.length === 0 && !record.firstPlayer && !record.secondPlayer;
    return (
      <li>
        <button type="button" onClick={() => open(record)}>
          {isPosition ? (
            <span>{record.start?.position}</span>
          ) : (
            <span>
              <bdi>{first}</bdi> – <bdi>{second}</bdi>
            </span>
          )}
          <small>{`${game?.title}, ${counted(record.mainLine.length, "turn")}, ${result}`}</small>
        </button>
        {record.notes.map((note) => (
          <p key={note} class="note">{`${capitalised(note)}.`}</p>
        ))}
      </li>
    );
  };
  return (
    <ul class="games" aria-label="Games">
      {found.games.map(entry)}
      {found.refused.map(({ number, error }) => (
        <li key={number} class="problem">
          Game {number}, {error?.message.replace(/^text: /, "")}
        </li>
      ))}
    </ul>
  );
}
