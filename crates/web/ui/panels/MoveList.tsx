/** The main line in two columns, broken by comments and variations. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prose } from "../game/review";
import { mainLine } from "../game/study";
import { childrenOf, lineFrom, type Node, nodeAt, ROOT, siblingsOf } from "../game/tree";
import {
  difference,
  lead,
  markClass,
  markOf,
  moveNumber,
  RESULT_MARKERS,
  shortMove,
} from "../game/wording";
import { visit } from "../state/moves";
import { spelt } from "../state/naming";
import type { View } from "../state/position";
import { verdicts } from "../state/review";

export function MoveList({ view }: { view: View }): JSX.Element {
  const { tree, opener, end } = view.study;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(list.current), [view.spot.turn]);

  const items = [aside(view, nodeAt(tree, ROOT))];
  let midRow = false;
  for (const node of mainLine(view.study)) {
    const number = moveNumber(opener, node.ply);
    const [opensRow, below] = [number.endsWith("."), aside(view, node)];
    if (!midRow) items.push(<span class="number">{number.slice(0, -1)}</span>);
    if (!midRow && !opensRow) items.push(<span class="gap">…</span>);
    items.push(moveButton(view, node), below);
    midRow = opensRow && !below;
  }
  const [marker, beyond] = [resultOf(nodeAt(tree, end)), childrenOf(tree, end)];
  return (
    <div class="move-list" ref={list}>
      {items}
      {marker && <p class="result">{marker}</p>}
      {beyond.length > 0 && (
        <div class="aside">{beyond.map((first) => variation(view, first))}</div>
      )}
      {end === ROOT && beyond.length === 0 && (
        <p class="empty">Moves appear here as they are played.</p>
      )}
    </div>
  );
}

/**
 * Scrolls only where the move is out of sight, so that one which is clicked stays under the pointer.
 * `scrollIntoView` would drag a phone's page away from the board.
 */
function reveal(list: HTMLElement | null): void {
  if (!list) return;
  const { offsetTop = 0, offsetHeight = 0 } =
    list.querySelector<HTMLElement>("[aria-current]") ?? {};
  const isOut =
    offsetTop + offsetHeight <= list.scrollTop || offsetTop >= list.scrollTop + list.clientHeight;
  const isCut =
    offsetTop < list.scrollTop || offsetTop + offsetHeight > list.scrollTop + list.clientHeight;
  if (list.matches(":hover") ? isOut : isCut) list.scrollTop = offsetTop - list.clientHeight / 2;
}

function resultOf({ ending }: Node): string | undefined {
  return ending && RESULT_MARKERS.get(ending.result);
}

function alternatives({ study }: View, node: Node): Node[] {
  const [first, ...others] = node.parent === study.end ? [] : siblingsOf(study.tree, node);
  return first === node ? others : [];
}

function aside(view: View, node: Node): JSX.Element | undefined {
  const [comment, variations] = [prose(node.comment), alternatives(view, node)];
  if (!comment && variations.length === 0) return undefined;
  return (
    <div class="aside">
      {comment && <p class="comment">{comment}</p>}
      {variations.map((first) => variation(view, first))}
    </div>
  );
}

/** Recurses once for each level of nesting. */
function variation(view: View, first: Node): JSX.Element {
  const { tree, opener, end } = view.study;
  const turns = lineFrom(tree, first.id, end).map((node) => {
    const number = moveNumber(opener, node.ply);
    return (
      <>
        {moveButton(view, node, node === first || number.endsWith(".") ? number : "")}
        {resultOf(node) && <b>{resultOf(node)} </b>}
        {prose(node.comment) && <span class="comment">{prose(node.comment)}</span>}
        {alternatives(view, node).map((other) => variation(view, other))}
      </>
    );
  });
  return <div class="variation">{turns}</div>;
}

/** In a variation it has a `number`, which may be empty. */
function moveButton({ study, cursor }: View, node: Node, number?: string): JSX.Element {
  const verdict = verdicts.value.get(node);
  const [mark, isCurrent] = [markOf(node, verdict), node.id === cursor];
  const evaluation = verdict?.playedEvaluation;
  const rivals = siblingsOf(study.tree, node).map(({ move }) => move);
  const note =
    number === undefined ? evaluation && lead(evaluation) : spelt(difference(node.move, rivals));
  return (
    <button
      type="button"
      key={node.id}
      class={`move ${markClass(mark)}`}
      title={spelt(node.move)}
      aria-current={isCurrent ? "step" : undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => visit(node)}
    >
      {number && <span class="number">{number}</span>}
      {spelt(shortMove(node.move))}
      {mark && <b>{mark}</b>}
      {note && <small> {note}</small>}
    </button>
  );
}
