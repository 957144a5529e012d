/** Below the board: what to do next, and the buttons for it. */

import type { JSX } from "preact";
import { Legend } from "../board/Glyph";
import { tagValue } from "../game/study";
import { counted, ENDINGS, points, resultText, sideName } from "../game/wording";
import { Family, FlipMoveKind, Growth, type State } from "../messages";
import { hint, thinking } from "../state/analysis";
import { acceptsInput, objection, selected } from "../state/input";
import { hasResigned, play, resign, undo } from "../state/moves";
import { moveNow } from "../state/opponent";
import { isOpen, result, type Shown, settled } from "../state/position";
import { game, match, study } from "../state/store";
import { Button } from "../widgets";

interface Prompt {
  headline: string;
  detail: JSX.Element | string;
  /** A move that has no cell to click. */
  offer?: { label: string; move: string };
}

function endPrompt(state: State): Prompt {
  const headline = resultText(game.value, result.value);
  if (!state.result) {
    const why = tagValue(study.value, "Termination") || tagValue(study.value, "Adjudicated");
    if (why === "resignation") return { headline: `${headline} by resignation`, detail: "" };
    return { headline, detail: why || "The record ends here." };
  }
  const score = `${points(state.firstScore ?? 0)} to ${points(state.secondScore ?? 0)}`;
  return { headline, detail: `${ENDINGS[state.ending]} The score is ${score}.` };
}

function flipPrompt(state: State, headline: string): Prompt {
  const pass = state.flipMoves.find((move) => move.kind === FlipMoveKind.PASS);
  if (pass)
    return { headline, detail: "No stone can move.", offer: { label: "Pass", move: pass.move } };
  if (selected.value) return { headline, detail: <Legend marks={["clone", "jump"]} /> };
  return { headline, detail: "Choose a stone, or a cell next to one to clone." };
}

function growPrompt(state: State, headline: string): Prompt {
  const left = state.groups.filter((group) => group.growth === Growth.CAN_GROW).length;
  if (state.pending.length === 0) {
    const ways = [
      state.placements.length > 0 && "start a new group",
      left > 0 && "grow by clicking beside a group",
    ];
    const detail = `You can ${ways.filter(Boolean).join(", or ")}.`;
    return { headline, detail };
  }
  if (state.placements.length > 0) {
    const detail = <Legend marks={left > 0 ? ["growing", "forbidden", "balance"] : ["balance"]} />;
    const offer = state.complete ? { label: "End turn", move: state.pendingMove } : undefined;
    const headline = `Balance turn: ${left > 0 ? "grow on, or " : "you may also "}place a stone`;
    return { headline, detail, offer };
  }
  const detail = <Legend marks={["growing", "grown", "forbidden"]} />;
  return { headline: `${counted(left, "group")} still to grow`, detail };
}

function promptFor(state: State): Prompt {
  const mover = sideName(game.value, state.mover);
  if (result.value && state.pending.length === 0 && !thinking.value) return endPrompt(state);
  if (thinking.value) return { headline: `Thinking for ${mover}…`, detail: "" };
  const headline = `${mover} to move`;
  if (!acceptsInput.value) return { headline, detail: "This is the engine's turn." };
  return (state.family === Family.FLIP ? flipPrompt : growPrompt)(state, headline);
}

export function Controls({ shown: { state, spot } }: { shown: Shown }): JSX.Element {
  const { headline, detail, offer } = promptFor(state);
  const building = state.pending.length > 0;
  const canUndo = building || spot.node.ply > 0 || hasResigned();
  return (
    <div class="controls">
      <div class="prompt" role="status">
        <strong>{headline}</strong>
        <span class={objection.value ? "objection" : ""}>{objection.value || detail}</span>
      </div>
      <div class="actions">
        {offer && (
          <Button
            label={offer.label}
            kind="primary"
            onClick={() => settled.value && play([offer.move])}
          />
        )}
        <Button
          label={building ? "Take back" : "Undo"}
          icon="undo"
          disabled={!canUndo}
          onClick={undo}
        />
        <Button label="Hint" icon="hint" disabled={!acceptsInput.value} onClick={hint} />
        <Button
          label={building ? "Finish turn" : "Move now"}
          icon="now"
          disabled={!isOpen.value}
          onClick={moveNow}
        />
        {match.value.kind !== "analysis" && !offer && (
          <Button
            label="Resign"
            icon="resign"
            disabled={!isOpen.value || spot.node.children.length > 0}
            onClick={resign}
          />
        )}
      </div>
    </div>
  );
}
