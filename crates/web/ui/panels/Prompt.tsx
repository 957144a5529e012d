/** Two lines on how the game stands and what can be done. */

import type { JSX } from "preact";
import { faultMarks } from "../board/Fault";
import { Legend } from "../board/Glyph";
import type { Mark } from "../board/marks";
import { tagValue } from "../game/study";
import type { Node } from "../game/tree";
import { counted, ENDINGS, points, resultText, shortMove, sideName } from "../game/wording";
import { Family, FlipMoveKind, Growth, type State } from "../messages";
import { analysis, isHinted } from "../state/analysis";
import { objection, selected } from "../state/input";
import { isOpen } from "../state/moves";
import { spelt } from "../state/naming";
import { task } from "../state/opponent";
import { game, type View } from "../state/position";
import { verdicts } from "../state/review";
import { trouble } from "../trouble";

type Detail = JSX.Element | string;
type Lines = [headline: string, detail: Detail];

const legend = (...marks: Mark[]): Detail => <Legend marks={marks} />;

function finished({ result, ending, firstScore = 0, secondScore = 0 }: State): Lines {
  const score = `${points(firstScore)} to ${points(secondScore)}`;
  return [resultText(game.value, result), `${ENDINGS[ending]} The score is ${score}.`];
}

function stated({ result, tags }: NonNullable<Node["ending"]>): Lines {
  const why = tagValue(tags, "Termination") || tagValue(tags, "Adjudicated");
  const headline = result ? resultText(game.value, result) : "No result";
  const further = "Further moves make a variation.";
  return why === "resignation"
    ? [`${headline} by resignation`, further]
    : [headline, why || further];
}

function flipDetail({ flipMoves }: State): Detail {
  if (flipMoves.some((move) => move.kind === FlipMoveKind.PASS))
    return "No stone can move, so pass.";
  if (selected.value) return legend("clone", "jump");
  return "Choose a stone, or a cell next to one to clone.";
}

function growDetail({ placements, groups }: State): Detail {
  const ways = [
    placements.length > 0 && "start a new group",
    groups.some((group) => group.growth === Growth.CAN_GROW) && "grow beside a group",
  ];
  return `You can ${ways.filter(Boolean).join(", or ")}.`;
}

function halfBuilt({ groups, placements }: State): Lines {
  const left = groups.filter((group) => group.growth === Growth.CAN_GROW).length;
  if (placements.length === 0) {
    return [`${counted(left, "group")} still to grow`, legend("growing", "grown", "forbidden")];
  }
  const headline = `Balance turn: ${left > 0 ? "grow on, or " : "you may also "}place a stone`;
  return [headline, left > 0 ? legend("growing", "forbidden", "balance") : legend("balance")];
}

function standing(view: View): Lines {
  const { state, node, study, cursor } = view;
  const mover = sideName(game.value, state.mover);
  if (trouble.value && trouble.value.kind !== "refused")
    return ["Waiting for the server", "Your moves are kept."];
  if (state.result) return finished(state);
  if (task.value && !trouble.value) return [`Thinking for ${mover}…`, ""];
  if (state.pending.length > 0) return halfBuilt(state);
  if (node.ending) return stated(node.ending);
  const headline = `${mover} to move`;
  if (!isOpen(view)) return [headline, ""];
  if (study.match.kind !== "analysis" && cursor !== study.end && !selected.value) {
    return [headline, "A move here makes a variation, and the game stays as it is."];
  }
  return [headline, (state.family === Family.FLIP ? flipDetail : growDetail)(state)];
}

/** What the user has just asked about, which comes before the general advice. */
function remark({ node, state }: View): Detail | undefined {
  if (objection.value) return <span class="objection">{objection.value}</span>;
  if (isHinted.value)
    return analysis.value
      ? `Hint: ${spelt(shortMove(analysis.value.bestMove))}`
      : "Looking for a hint…";
  const verdict = verdicts.value.get(node);
  if (!verdict?.judgement || selected.value || state.pending.length > 0) return undefined;
  const drawn = new Set(faultMarks(verdict, state.family).values());
  return legend(...(["fault", "better", "idea"] as const).filter((mark) => drawn.has(mark)));
}

export function Prompt({ view }: { view: View }): JSX.Element {
  const [headline, detail] = standing(view);
  return (
    <div class="prompt" role="status">
      <strong>{headline}</strong>
      <span>{remark(view) ?? detail}</span>
    </div>
  );
}
