/** Choosing a game, its options and the players. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { other } from "../game/study";
import { sideName } from "../game/wording";
import { type Game, Side, type State } from "../messages";
import { report } from "../server";
import { beginMatch, openStart } from "../state/opening";
import { describe } from "../state/position";
import { catalog, game as currentGame, type Match, match } from "../state/store";
import { Button, Choice, closeDialog, Dialog, Select, submitting } from "../widgets";
import { defaultsOf, GameOptions, optionsOf } from "./GameOptions";

const FIRST_MATCH: Match = { kind: "engine", engineSide: Side.SECOND, level: 3 };

export function NewDialog({ state }: { state: State }): JSX.Element {
  const games = catalog.value?.games ?? [];
  const [setup, setSetup] = useState(currentGame.value && optionsOf(currentGame.value, state));
  const [chosen, setChosen] = useState(match.value.kind === "analysis" ? FIRST_MATCH : match.value);
  const [fromHere, setFromHere] = useState(false);
  const game = fromHere ? currentGame.value : games.find(({ name }) => name === setup?.game);
  const begin = async (): Promise<void> => {
    if (fromHere) beginMatch(chosen);
    else if (setup) await describe(setup).then((start) => openStart(start, chosen), report);
    closeDialog();
  };
  return (
    <Dialog title="New game">
      <form onSubmit={submitting(begin)}>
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
        <Players game={game} chosen={chosen} onChange={setChosen} />
        <footer>
          <label class="check">
            <input type="checkbox" checked={fromHere} onChange={() => setFromHere(!fromHere)} />
            Play on from the board as it is
          </label>
          <Button label="Start" kind="primary" />
        </footer>
      </form>
    </Dialog>
  );
}

interface PlayersProps {
  game?: Game;
  chosen: Match;
  onChange: (chosen: Match) => void;
}

function Players({ game, chosen, onChange }: PlayersProps): JSX.Element {
  const kinds: [Match["kind"], string][] = [
    ["engine", "Against the engine"],
    ["people", "Two players"],
    ["analysis", "Analysis"],
  ];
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
    <>
      <Choice
        label="Players"
        options={kinds}
        value={chosen.kind}
        onChange={(kind) => onChange(kind === "engine" ? FIRST_MATCH : { kind })}
      />
      {chosen.kind === "engine" && (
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
      )}
    </>
  );
}
