/** The rules for a newcomer, and the keys. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LESSONS } from "../learning/lessons";
import { Family, type Game, Geometry, type Setup } from "../messages";
import { SHORTCUTS } from "../shortcuts";
import { beginExercise } from "../state/exercise";
import { game as currentGame, type View } from "../state/position";
import { catalog } from "../state/settings";
import { Button, Choice } from "../widgets";
import { closeDialog, Dialog } from "./Dialog";
import { defaultsOf, optionsOf } from "./GameOptions";

type Rule = [heading: string, text: string];

function flipRules(game: Game, { blocked }: Setup): Rule[] {
  const diagonals = game.geometry === Geometry.SQUARE ? ", diagonals included" : "";
  return [
    ["Aim", "Have more stones than your opponent when the game ends. X moves first."],
    ["Clone", `Add a new stone on a vacant cell next to one of yours${diagonals}.`],
    [
      "Jump",
      "Or move a stone to a vacant cell two steps away, over anything in between. Nothing may land on a hole.",
    ],
    ["Flip", "Either way, every opposing stone next to the cell that you filled becomes yours."],
    [
      "No move",
      blocked === "fill"
        ? "If you cannot move, the game ends, and the vacant cells count for your opponent."
        : "If you cannot move, you pass.",
    ],
    [
      "End",
      "The game ends when a side has no stones or nobody can move. A hundred moves in a row without a clone are a draw.",
    ],
  ];
}

function growRules(game: Game, { penalty, balance }: Setup): Rule[] {
  const diagonals = game.geometry === Geometry.SQUARE ? " Diagonals do not connect." : "";
  const groups = balance === "any" ? "any of its groups" : "all of its groups";
  return [
    [
      "Aim",
      `Have the higher score when the board is full. Each stone is worth a point, and each group of connected stones costs ${penalty}.${diagonals} White moves first.`,
    ],
    ["Place", "On your turn, put one stone where it touches none of yours. It starts a new group."],
    [
      "Grow",
      "Or add one stone to every group that can take one. A stone that touches several groups grows them all, and no group may get two.",
    ],
    [
      "Balance",
      `As long as nobody has grown, Black may grow ${groups} and then place a stone, all in one turn.`,
    ],
    ["The dilemma", "Many groups grow fast, but each costs points until you join it to another."],
  ];
}

export function HelpDialog({ view }: { view: View }): JSX.Element {
  const [game, setGame] = useState(currentGame.value);
  const games = (catalog.value?.games ?? []).map((game): [Game, string] => [game, game.title]);
  const options =
    game && (game.name === view.state.game ? optionsOf(game, view) : defaultsOf(game));
  const rules = options ? (game.family === Family.FLIP ? flipRules : growRules)(game, options) : [];
  const lesson = LESSONS.get(game?.name ?? "");
  const learn = (): void => {
    if (lesson) beginExercise(lesson);
    closeDialog();
  };
  return (
    <Dialog title="Rules and lessons">
      <Choice label="Game" options={games} value={game} onChange={setGame} />
      {lesson && (
        <Button label={`Learn ${game?.title} by playing`} kind="primary" onClick={learn} />
      )}
      <dl class="rules">
        {rules.map(([heading, text]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        An evaluation such as +3.5 is the lead that the first player can expect at the end.
      </p>
      <section class="keys">
        <h3>Keys</h3>
        <ul>
          {SHORTCUTS.map(({ label, does }) => (
            <li key={label}>
              <kbd>{label}</kbd> {does}
            </li>
          ))}
        </ul>
        <p class="note">Tab to the board, and the arrow keys choose a cell and Enter plays it.</p>
      </section>
    </Dialog>
  );
}
