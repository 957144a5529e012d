/** Pasting or loading a position, a diagram, a record or a link. */

import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../game/entry";
import { capitalised, counted, resultText, sideName } from "../game/wording";
import {
  type Record as GameRecord,
  type ParseRecordResponse,
  type Setup,
  SetupSchema,
  Side,
} from "../messages";
import { NotationChoice } from "../panels/NotationChoice";
import { diagnose, files, refusal, rules } from "../server";
import { linkedGame } from "../state/link";
import { recorded } from "../state/opening";
import { game, type View } from "../state/position";
import { catalog, gameNamed, settings } from "../state/settings";
import { open } from "../state/store";
import { admit } from "../storage/library";
import { Button, Problem, submitting } from "../widgets";
import { closeDialog, Dialog, useJob } from "./Dialog";
import { Defaults, optionsOf } from "./GameOptions";

/** Room in a request for what goes with the text. */
const SPARE_BYTES = 1024;
const LINK = /^\s*(?:https?:\S*?)?#((?:v[12]|text|game)=.*)/s;
/** A text that begins with a move names no game. */
const MOVE_LIST = /^\s*(\d+\.+\s*)?([a-z]\d+[-,+^]?)+[!?]*(\s|$)/i;

function checkSize(bytes: number): void {
  const most = Number(catalog.value?.caps?.messageBytes ?? 0) - SPARE_BYTES;
  if (bytes <= most) return;
  throw refusal(`This server takes up to ${Math.floor(most / 1000)} kB at a time. Split the file.`);
}

async function parsed(text: string, chosen: Setup, view: View): Promise<ParseRecordResponse> {
  checkSize(new Blob([text]).size);
  const assumed = !chosen.game && MOVE_LIST.test(text) ? game.value : undefined;
  const options = assumed ? { ...optionsOf(assumed, view), turn: chosen.turn } : chosen;
  try {
    return await rules.parseRecord({
      text,
      defaults: { ...options, notation: settings.value.notation },
    });
  } catch (failure) {
    const { kind, message } = diagnose(failure);
    if (!assumed || kind !== "refused") throw failure;
    throw refusal(`${message}. The moves were read as ${assumed.title}, the game on the board.`);
  }
}

async function show(opening: Promise<Entry | undefined>, signal: AbortSignal): Promise<void> {
  const entry = await opening;
  signal.throwIfAborted();
  if (entry) open(admit(entry));
  closeDialog();
}

export function OpenDialog({ view }: { view: View }): JSX.Element {
  const [text, setText] = useState("");
  const [defaults, setDefaults] = useState(create(SetupSchema));
  const [found, setFound] = useState<ParseRecordResponse>();
  const [start, problem] = useJob();

  const read = async (text: string, signal: AbortSignal): Promise<void> => {
    setFound(undefined);
    const [, fragment] = text.match(LINK) ?? [];
    if (fragment) return show(linkedGame(fragment.replace(/\s/g, "")), signal);
    const reply = await parsed(text, defaults, view);
    const [only, ...others] = reply.games;
    const isPlain = only && only.notes.length + others.length + reply.refused.length === 0;
    if (isPlain) await show(recorded(only), signal);
    else if (!signal.aborted) setFound(reply);
  };
  const load = async (file: File, signal: AbortSignal): Promise<void> => {
    setFound(undefined);
    checkSize(file.size);
    const loaded = await files.readText(
      { content: new Uint8Array(await file.arrayBuffer()) },
      { signal },
    );
    setText(loaded.text);
    await read(loaded.text, signal);
  };
  const choose = (field: HTMLInputElement): void => {
    const [file] = field.files ?? [];
    field.value = "";
    if (file) start((signal) => load(file, signal));
  };
  return (
    <Dialog title="Open">
      <form onSubmit={submitting(() => start((signal) => read(text, signal)))}>
        <textarea
          rows={6}
          aria-label="Position, diagram or record"
          placeholder="Paste a position, a diagram, a list of moves, PGN, an AbstractPlay record or a link"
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
        <footer>
          <label class="button">
            <input type="file" class="unseen" onChange={(event) => choose(event.currentTarget)} />
            Load a file
          </label>
          <Button label="Open" kind="primary" />
        </footer>
        <Problem text={problem} />
        {found && (
          <Games
            found={found}
            onChoose={(record) => start((signal) => show(recorded(record), signal))}
          />
        )}
      </form>
    </Dialog>
  );
}

interface GamesProps {
  found: ParseRecordResponse;
  onChoose: (record: GameRecord) => void;
}

/** In the order of the text, which is how they are numbered. */
function Games({ found: { games, refused }, onChoose }: GamesProps): JSX.Element {
  const rows = games.map((record) => (
    <Listed key={record} record={record} onClick={() => onChoose(record)} />
  ));
  for (const { number, error } of refused) {
    rows.splice(
      number - 1,
      0,
      <p class="problem">{capitalised(error?.message.replace(/^text: /, "") ?? "")}</p>,
    );
  }
  return (
    <ol class="games" aria-label="Games">
      {rows.map((row, index) => (
        <li key={index}>
          <span class="number">{index + 1}.</span>
          <div>{row}</div>
        </li>
      ))}
    </ol>
  );
}

function Listed({ record, onClick }: { record: GameRecord; onClick: () => void }): JSX.Element {
  const game = gameNamed(record.start?.game);
  const first = record.firstPlayer || sideName(game, Side.FIRST);
  const second = record.secondPlayer || sideName(game, Side.SECOND);
  const result = record.result ? resultText(game, record.result) : "unfinished";
  const isPosition = record.mainLine.length === 0 && !record.firstPlayer && !record.secondPlayer;
  return (
    <>
      <button type="button" onClick={onClick}>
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
    </>
  );
}
