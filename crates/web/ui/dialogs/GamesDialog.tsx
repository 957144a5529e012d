/** The library. Its rows keep their places while it is open, deleted ones too. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Entry, newEntry } from "../game/entry";
import { named, nameOf, newStudy } from "../game/study";
import { nodeAt } from "../game/tree";
import { counted, RESULT_MARKERS } from "../game/wording";
import { diagnose, refusal } from "../server";
import { asShown } from "../state/editor";
import { pgnOf } from "../state/opening";
import { gameNamed } from "../state/settings";
import { amend, change, entry as current, open, ownEntry } from "../state/store";
import { discard, find, keep, list } from "../storage/library";
import { Button, Problem } from "../widgets";
import { closeDialog, Dialog, savePgn, useJob } from "./Dialog";

function titleOf({ study: { start } }: Entry): string {
  return gameNamed(start.game)?.title ?? start.game;
}

function particulars(entry: Entry): string {
  const { study, review, changed } = entry;
  const { ply, ending } = nodeAt(study.tree, study.end);
  const parts = [
    titleOf(entry),
    [study.players.first, study.players.second].filter(Boolean).join(" – "),
    ply > 0 ? counted(ply, "turn") : "position",
    ending && RESULT_MARKERS.get(ending.result),
    review && "reviewed",
    study.draft && "in the editor",
    new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** A draft follows its game. One game that the server refuses does not hold up the others. */
async function exportAll(signal: AbortSignal): Promise<void> {
  const [texts, refused]: [string[], string[]] = [[], []];
  for (const entry of list().reverse()) {
    try {
      for (const game of new Set([entry, await asShown(entry)]))
        texts.push(await pgnOf(game, signal));
    } catch (failure) {
      const { kind, message } = diagnose(failure);
      if (kind !== "refused") throw failure;
      refused.push(`“${nameOf(entry.study) || titleOf(entry)}” was left out: ${message}.`);
    }
  }
  savePgn("sixfold-games", texts.join("\n"));
  if (refused.length > 0) throw refusal(refused.join(" "));
}

export function GamesDialog(): JSX.Element {
  const [entries] = useState(list);
  const [start, problem] = useJob();
  return (
    <Dialog title="Games">
      {entries.length > 0 && (
        <ul class="games library" aria-label="Your games">
          {entries.map((entry) => (
            <Row key={entry.id} listed={entry} />
          ))}
        </ul>
      )}
      <footer>
        <p class="note">Every game that you play or open is kept in this browser.</p>
        <Button
          label="Export all"
          disabled={entries.length === 0}
          onClick={() => start(exportAll)}
        />
      </footer>
      <Problem text={problem} />
    </Dialog>
  );
}

function Row({ listed }: { listed: Entry }): JSX.Element {
  const [deleted, setDeleted] = useState<Entry>();
  /** All the letters of a name are one step for Undo. */
  const isRenamed = useRef(false);
  const latest = (): Entry => find(listed.id) ?? listed;
  const isOnBoard = listed.id === current.value.id;
  const rename = (name: string): void => {
    const entry = latest();
    const study = named(isOnBoard ? current.value.study : entry.study, name);
    if (!isOnBoard) keep({ ...entry, study });
    else if (isRenamed.current) amend({ study });
    else change(study);
    isRenamed.current = true;
  };
  const remove = (): void => {
    setDeleted(latest());
    discard(listed.id);
    if (listed.id === ownEntry.id)
      open(newEntry(newStudy(listed.study.start, listed.study.opener)));
  };
  const restore = (): void => {
    if (deleted) keep(deleted);
    setDeleted(undefined);
  };
  const reopen = (): void => {
    open(latest());
    closeDialog();
  };
  return (
    <li class={deleted ? "deleted" : ""} aria-current={isOnBoard}>
      <div>
        <input
          type="text"
          aria-label="Name"
          maxLength={200}
          placeholder="Unnamed"
          defaultValue={nameOf(listed.study)}
          readOnly={Boolean(deleted)}
          onInput={(event) => rename(event.currentTarget.value.trim())}
        />
        <small>{particulars(listed)}</small>
      </div>
      <Button label="Reopen" disabled={Boolean(deleted)} onClick={reopen} />
      <Button
        label={deleted ? "Restore" : "Delete"}
        icon={deleted ? "undo" : "delete"}
        kind="bare"
        onClick={deleted ? restore : remove}
      />
    </li>
  );
}
