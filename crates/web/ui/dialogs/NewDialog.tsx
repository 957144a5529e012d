/** Choosing a game, its options and the players. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Match, other } from "../game/study";
import { sideName } from "../game/wording";
import { type Game, Side } from "../messages";
import { asShown } from "../state/editor";
import { newGame, playingOn } from "../state/opening";
import { game as currentGame, type View } from "../state/position";
import { catalog, configure, gameNamed, type Settings, settings } from "../state/settings";
import { open } from "../state/store";
import { Button, Choice, Problem, Select, submitting } from "../widgets";
import { closeDialog, Dialog, useJob } from "./Dialog";
import { defaultsOf, GameOptions, optionsOf } from "./GameOptions";

const STARTS: [boolean, string][] = [
  [false, "From the start"],
  [true, "Play on from the board"],
];

const KINDS: [Match["kind"], string][] = [
  ["engine", "Against the engine"],
  ["people", "Two players"],
  ["analysis", "Analysis"],
];

export function NewDialog({ view }: { view: View }): JSX.Element {
  const games = catalog.value?.games ?? [];
  const [setup, setSetup] = useState(currentGame.value && optionsOf(currentGame.value, view));
  const [kind, setKind] = useState(settings.value.players);
  const [opponent, setOpponent] = useState(settings.value.opponent);
  const [fromHere, setFromHere] = useState(false);
  const [start, problem] = useJob();
  const game = fromHere ? currentGame.value : gameNamed(setup?.game);
  const isOver = fromHere && !view.study.draft && Boolean(view.state.result);
  const begin = async (signal: AbortSignal): Promise<void> => {
    const match: Match = kind === "engine" ? opponent : { kind };
    const entry = fromHere ? playingOn(await asShown(view), match) : await newGame(setup, match);
    signal.throwIfAborted();
    const layouts = { ...settings.value.layouts, ...(setup && { [setup.game]: setup.layout }) };
    configure({
      players: kind,
      opponent,
      layouts,
      live: settings.value.live && kind === "analysis",
    });
    open(entry);
    closeDialog();
  };
  return (
    <Dialog title="New game">
      <form onSubmit={submitting(() => isOver || start(begin))}>
        <Choice label="Position" options={STARTS} value={fromHere} onChange={setFromHere} />
        {game && setup && !fromHere && (
          <>
            <Choice
              label="Game"
              options={games.map((game) => [game, game.title])}
              value={game}
              onChange={(game) => setSetup(defaultsOf(game))}
            />
            <GameOptions game={game} setup={setup} onChange={setSetup} />
          </>
        )}
        <Choice label="Players" options={KINDS} value={kind} onChange={setKind} />
        {kind === "engine" && <Opponent game={game} chosen={opponent} onChange={setOpponent} />}
        <footer>
          <p class="note">{isOver ? "The game is over here." : "Your game stays under Games."}</p>
          <Button label="Start" kind="primary" disabled={isOver} />
        </footer>
        <Problem text={problem} />
      </form>
    </Dialog>
  );
}

interface OpponentProps {
  game?: Game;
  chosen: Settings["opponent"];
  onChange: (chosen: Settings["opponent"]) => void;
}

function Opponent({ game, chosen, onChange }: OpponentProps): JSX.Element {
  const top = catalog.value?.maxLevel ?? 1;
  const levels = Array.from({ length: top }, (_, index): [number, string] => {
    const note = index === 0 ? " (beginner)" : index + 1 === top ? " (full strength)" : "";
    return [index + 1, `${index + 1}${note}`];
  });
  const sides: [Side, string][] = [
    [Side.FIRST, `${sideName(game, Side.FIRST)} (moves first)`],
    [Side.SECOND, sideName(game, Side.SECOND)],
  ];
  return (
    <div class="options">
      <Select
        label="Level"
        options={levels}
        value={chosen.level}
        onChange={(level) => onChange({ ...chosen, level })}
      />
      <Select
        label="You play"
        options={sides}
        value={other(chosen.engineSide)}
        onChange={(side) => onChange({ ...chosen, engineSide: other(side) })}
      />
    </div>
  );
}
