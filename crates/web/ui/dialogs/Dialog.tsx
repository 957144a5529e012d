/** What the dialogs share. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalised } from "../game/wording";
import { Banner } from "../panels/Banner";
import { diagnose, follow } from "../server";
import { dialog } from "../state/settings";
import { Button } from "../widgets";

export function closeDialog(): void {
  dialog.value = undefined;
}

/** The page behind it is out of reach, so it has the banner too. */
export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = element.current;
    opened?.showModal();
    return () => opened?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-label={title}
      onCancel={closeDialog}
      onClose={() => element.current && closeDialog()}
    >
      <header>
        <h2>{title}</h2>
        <Button label="Close" icon="close" kind="bare" onClick={closeDialog} />
      </header>
      {children}
      <Banner />
    </dialog>
  );
}

type Job = (signal: AbortSignal) => Promise<void>;

/**
 * Work for the server that lasts as long as the dialog, through failures and retries. A new job
 * cancels the one before. Gives the way to start one, and why the last was refused.
 */
export function useJob(): [start: (job: Job) => void, problem: string] {
  const [wanted, setWanted] = useState<{ job?: Job }>({});
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let { job } = wanted;
    setProblem("");
    return follow(() => async (signal) => {
      try {
        await job?.(signal);
      } catch (failure) {
        const { kind, message } = diagnose(failure);
        if (signal.aborted || kind !== "refused") throw failure;
        setProblem(capitalised(message));
      }
      job = undefined;
    });
  }, [wanted]);
  return [(job) => setWanted({ job }), problem];
}

export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function savePgn(name: string, text: string): void {
  saveFile(`${name}.pgn`, "application/x-chess-pgn", text);
}
