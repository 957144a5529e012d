/** The two players, with their scores and how those come about. */

import type { JSX } from "preact";
import { counted, points, sideClass, sideName } from "../game/wording";
import { Family, Side, type State } from "../messages";
import { result } from "../state/position";
import { game, match, study } from "../state/store";
import { StoneIcon } from "../widgets";

export function Scores({ state }: { state: State }): JSX.Element {
  return (
    <div class="scores">
      <Player state={state} side={Side.FIRST} />
      <Player state={state} side={Side.SECOND} />
    </div>
  );
}

function playerName(side: Side): string {
  const now = match.value;
  if (now.kind === "engine") return side === now.engineSide ? `Level ${now.level}` : "You";
  return side === Side.FIRST ? study.value.players.first : study.value.players.second;
}

function Player({ state, side }: { state: State; side: Side }): JSX.Element {
  const [score = 0, tally] =
    side === Side.FIRST ? [state.firstScore, state.first] : [state.secondScore, state.second];
  const { stones = 0, groups = 0 } = tally ?? {};
  const moves = state.mover === side && !result.value;
  const filled = score > stones ? ` + ${score - stones} vacant` : "";
  const sum =
    state.family === Family.GROW
      ? `${counted(stones, "stone")} − ${state.penalty} × ${counted(groups, "group")}`
      : counted(stones, "stone") + filled;
  return (
    <div class={`player ${sideClass(side)} ${moves ? "moves" : ""}`}>
      <StoneIcon side={side} />
      <span class="name">
        <strong>{sideName(game.value, side)}</strong> <bdi>{playerName(side)}</bdi>
      </span>
      <span class="sum">{sum}</span>
      <span class="score">{points(score)}</span>
    </div>
  );
}
