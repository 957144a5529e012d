/** The main line in two columns, broken by comments and variations. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lineAfter, type Node } from "../game/tree";
import { lead, markClass, markOf, moveNumber, shortMove } from "../game/wording";
import { goTo } from "../state/moves";
import { spelt } from "../state/naming";
import { cursor, study } from "../state/store";

/** Commands for programs, such as `[%review 61% +2.0]`, are kept but not shown. */
function prose(node: Node): string {
  return node.comment.replace(/\[%[^\]]{0,500}\]/g, "").trim();
}

function alternatives(node: Node): Node[] {
  const [first, ...others] = node.parent?.children ?? [];
  return first === node ? others : [];
}

export function MoveList(): JSX.Element {
  const { root, opener } = study.value;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // An observer also fires once at the start, which is when the cursor has moved.
    const observer = new ResizeObserver(() => reveal(list.current));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [cursor.value]);

  const items = [aside(root)];
  let midRow = false;
  for (const node of lineAfter(root)) {
    const number = moveNumber(opener, node.ply);
    const [opensRow, below] = [number.endsWith("."), aside(node)];
    if (!midRow) items.push(<span class="number">{number.slice(0, -1)}</span>);
    if (!midRow && !opensRow) items.push(<span class="gap">…</span>);
    items.push(moveButton(node), below);
    midRow = opensRow && !below;
  }
  return (
    <div class="move-list" ref={list}>
      {items}
      {root.children.length === 0 && <p class="empty">Moves appear here as they are played.</p>}
    </div>
  );
}

/** Scrolls the list alone. `scrollIntoView` would drag a phone's page away from the board. */
function reveal(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>("[aria-current]");
  list?.scrollTo({ top: current ? current.offsetTop - list.clientHeight / 2 : 0 });
}

function aside(node: Node): JSX.Element | undefined {
  const [comment, variations] = [prose(node), alternatives(node)];
  if (!comment && variations.length === 0) return undefined;
  return (
    <div class="aside">
      {comment && <p class="comment">{comment}</p>}
      {variations.map(variation)}
    </div>
  );
}

/** Recurses once for each level of nesting, which the server limits. */
function variation(first: Node): JSX.Element {
  const turns = [first, ...lineAfter(first)].map((node) => {
    const number = moveNumber(study.value.opener, node.ply);
    return (
      <>
        {moveButton(node, node === first || number.endsWith(".") ? number : "")}
        {prose(node) && <span class="comment">{prose(node)}</span>}
        {alternatives(node).map(variation)}
      </>
    );
  });
  return <div class="variation">{turns}</div>;
}

function moveButton(node: Node, number?: string): JSX.Element {
  const [mark, isCurrent] = [markOf(node), node === cursor.value];
  const evaluation = number === undefined && node.review?.playedEvaluation;
  return (
    <button
      type="button"
      class={`move ${markClass(mark)}`}
      title={spelt(node.move)}
      aria-current={isCurrent ? "step" : undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(node)}
    >
      {number && <span class="number">{number}</span>}
      {spelt(shortMove(node.move))}
      {mark && <b>{mark}</b>}
      {evaluation && <small>{lead(evaluation)}</small>}
    </button>
  );
}
