/** The move list, with the means to walk through it and to change it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useEscape } from "../escape";
import { prose } from "../game/review";
import { endThrough } from "../game/study";
import { typeMoves } from "../state/input";
import { deleteFromHere, makeMainLine, writeComment } from "../state/moves";
import { settled, type View } from "../state/position";
import { Button, submitting } from "../widgets";
import { Arrows } from "./Arrows";
import { MoveList } from "./MoveList";
import { NotationChoice } from "./NotationChoice";
import { UndoButtons } from "./UndoButtons";

export function MovesPanel({ view }: { view: View }): JSX.Element {
  const [commenting, setCommenting] = useState(false);
  useEscape(commenting && (() => setCommenting(false)));
  const { study, cursor, node } = view;
  return (
    <section class="panel moves" aria-label="Moves">
      <div class="sheet">
        <MoveList view={view} />
        {commenting && <CommentField view={view} />}
      </div>
      <footer class="tools">
        <MoveField />
        <UndoButtons />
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
          disabled={endThrough(study, cursor) === study.end}
          onClick={makeMainLine}
        />
        <Button
          label="Delete from here"
          icon="delete"
          kind="bare"
          disabled={node.ply === 0}
          onClick={deleteFromHere}
        />
      </footer>
      <footer class="walk">
        <Arrows />
        <NotationChoice />
      </footer>
    </section>
  );
}

function MoveField(): JSX.Element {
  const [text, setText] = useState("");
  const submit = async (): Promise<void> => {
    if (text.trim() && (await typeMoves(text))) setText((now) => (now === text ? "" : now));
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

function CommentField({ view: { study, node } }: { view: View }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  /** The comment as it was last typed, with the spaces that `prose` trims. */
  const typed = useRef<{ id: number; text: string } | undefined>(undefined);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  const goesOn = typed.current?.id === node.id && prose(typed.current.text) === prose(node.comment);
  const write = (text: string): void => {
    typed.current = { id: node.id, text };
    writeComment(text, !goesOn);
  };
  return (
    <textarea
      ref={field}
      rows={2}
      aria-label="Comment on this move"
      placeholder={node.ply === 0 ? "Comment on the game" : "Comment on this move"}
      readOnly={settled.value?.study !== study}
      value={goesOn ? typed.current?.text : prose(node.comment)}
      onInput={(event) => write(event.currentTarget.value)}
      onBlur={() => {
        typed.current = undefined;
      }}
    />
  );
}
