/** The move list, with the means to walk through it and to change it. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isOnMainLine } from "../game/tree";
import { acceptsInput, typeMoves } from "../state/input";
import {
  deleteFromHere,
  goBack,
  goForward,
  goToEnd,
  goToStart,
  makeMainLine,
} from "../state/moves";
import { cursor, revise, study } from "../state/store";
import { Button, submitting } from "../widgets";
import { MoveList } from "./MoveList";
import { NotationChoice } from "./NotationChoice";

export function MovesPanel(): JSX.Element {
  const [commenting, setCommenting] = useState(false);
  const node = cursor.value;
  const [atStart, atEnd] = [node === study.value.root, node.children.length === 0];
  return (
    <section class="panel moves" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        <MoveField />
        <Button
          label="Comment"
          icon="comment"
          kind="bare"
          onClick={() => setCommenting(!commenting)}
        />
        <Button
          label="Make main line"
          icon="promote"
          kind="bare"
          disabled={isOnMainLine(node)}
          onClick={makeMainLine}
        />
        <Button
          label="Delete from here"
          icon="delete"
          kind="bare"
          disabled={atStart}
          onClick={deleteFromHere}
        />
      </header>
      <MoveList />
      {commenting && <CommentField />}
      <footer>
        <Button label="Start" icon="start" kind="bare" disabled={atStart} onClick={goToStart} />
        <Button label="Previous move" icon="back" kind="bare" disabled={atStart} onClick={goBack} />
        <Button label="Next move" icon="forward" kind="bare" disabled={atEnd} onClick={goForward} />
        <Button label="End of the line" icon="end" kind="bare" disabled={atEnd} onClick={goToEnd} />
        <NotationChoice />
      </footer>
    </section>
  );
}

function MoveField(): JSX.Element {
  const [text, setText] = useState("");
  const submit = async (): Promise<void> => {
    if (text.trim() && acceptsInput.value && (await typeMoves(text))) setText("");
  };
  return (
    <form onSubmit={submitting(submit)}>
      <input
        type="text"
        aria-label="Type a move"
        placeholder="Type a move"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}

function CommentField(): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const write = (comment: string): void => {
    cursor.value.comment = comment;
    revise();
  };
  return (
    <textarea
      ref={field}
      rows={2}
      aria-label="Comment on this move"
      placeholder="Comment on this move"
      value={cursor.value.comment}
      onInput={(event) => write(event.currentTarget.value)}
    />
  );
}
