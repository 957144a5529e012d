/** The two players, with their scores and how those come about. */

import type { JSX } from "preact";
import type { Study } from "../game/study";
import { counted, points, sideClass, sideName } from "../game/wording";
import { Family, Side } from "../messages";
import { game, preview, type View } from "../state/position";
import { StoneIcon } from "../widgets";

export function Scores({ view }: { view: View }): JSX.Element {
  return (
    <div class="scores">
      <Player view={view} side={Side.FIRST} />
      <Player view={view} side={Side.SECOND} />
    </div>
  );
}

function playerName({ match, players }: Study, side: Side): string {
  if (match.kind === "engine") return side === match.engineSide ? `Level ${match.level}` : "You";
  return side === Side.FIRST ? players.first : players.second;
}

function Player({ view, side }: { view: View; side: Side }): JSX.Element {
  const state = preview.value ?? view.state;
  const [score = 0, tally] =
    side === Side.FIRST ? [state.firstScore, state.first] : [state.secondScore, state.second];
  const { stones = 0, groups = 0 } = tally ?? {};
  const moves = state.mover === side && !state.result && !view.node.ending;
  const filled = score > stones ? ` + ${score - stones} vacant` : "";
  const rest =
    state.family === Family.GROW ? ` − ${state.penalty} × ${counted(groups, "group")}` : filled;
  return (
    <div class={`player ${sideClass(side)} ${moves ? "moves" : ""}`}>
      <StoneIcon side={side} />
      <span class="name">
        <strong>{sideName(game.value, side)}</strong> <bdi>{playerName(view.study, side)}</bdi>
      </span>
      <span class="sum">
        {stones}
        <span class="noun">{stones === 1 ? " stone" : " stones"}</span>
        {rest}
      </span>
      <span class="score">{points(score)}</span>
    </div>
  );
}
