/** The options of a game, as the server lists them. */

import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { capitalised, sideName } from "../game/wording";
import { type Game, Geometry, type Setup, SetupSchema, Side } from "../messages";
import type { View } from "../state/position";
import { catalog, settings } from "../state/settings";
import { Select } from "../widgets";

/** What the server's names of rule options mean to a player. */
const MEANINGS: Record<string, string> = {
  pass: "Passes",
  fill: "Loses the vacant cells",
  any: "Grows any groups",
  all: "Grows all groups",
};

function usualOptions(game: Game): Setup {
  return create(SetupSchema, {
    game: game.name,
    size: game.defaultSize,
    penalty: game.defaultPenalty,
    layout: game.defaultLayout,
    blocked: game.defaultBlocked,
    balance: game.defaultBalance,
  });
}

/** The usual options, with the layout that was chosen last. */
export function defaultsOf(game: Game): Setup {
  const last = game.layouts.find(({ name }) => name === settings.value.layouts[game.name]);
  return { ...usualOptions(game), layout: last?.name ?? game.defaultLayout };
}

/** The options of the game on the board. */
export function optionsOf(game: Game, { state, study }: View): Setup {
  const { size, penalty, blocked, balance } = state;
  const usual = defaultsOf(game);
  const layout = game.layouts.find(({ position }) => position === study.start.position);
  return { ...usual, size, penalty, blocked, balance, layout: layout?.name ?? usual.layout };
}

interface Props {
  game: Game;
  setup: Setup;
  onChange: (setup: Setup) => void;
}

export function GameOptions({ game, setup, onChange }: Props): JSX.Element {
  function field<K extends keyof Setup>(
    key: K,
    label: string,
    values: Setup[K][],
    text: (value: Setup[K]) => string,
  ): JSX.Element | null {
    if (values.length < 2) return null;
    const options = values.map((value): [Setup[K], string] => [value, text(value)]);
    const change = (value: Setup[K]): void => onChange({ ...setup, [key]: value });
    return (
      <Select
        label={label}
        options={options}
        value={setup[key] || usualOptions(game)[key]}
        onChange={change}
      />
    );
  }
  const board = (size: number): string =>
    game.geometry === Geometry.HEX ? `Base ${size}` : `${size}×${size}`;
  const meaning = (name: string): string => MEANINGS[name] ?? name;
  return (
    <div class="options" key={game.name}>
      {field("size", "Board", game.sizes, board)}
      {field(
        "layout",
        "Layout",
        game.layouts.map((layout) => layout.name),
        capitalised,
      )}
      {field("penalty", "Penalty", game.penalties, String)}
      {field("blocked", "A blocked side", game.blockedOptions, meaning)}
      {field("balance", "The balance turn", game.balanceOptions, meaning)}
    </div>
  );
}

interface DefaultsProps {
  defaults: Setup;
  onChange: (defaults: Setup) => void;
}

/** Options stay unset until they are changed, so that they cannot contradict the text. */
export function Defaults({ defaults, onChange }: DefaultsProps): JSX.Element {
  const games = catalog.value?.games ?? [];
  const game = games.find(({ name }) => name === defaults.game);
  const unset: [string, string] = ["", "As the text says"];
  const names = games.map(({ name, title }): [string, string] => [name, title]);
  const turns = new Map(
    (game ? [game] : games).flatMap((it): [string, string][] => [
      [it.first?.letter ?? "", sideName(it, Side.FIRST)],
      [it.second?.letter ?? "", sideName(it, Side.SECOND)],
    ]),
  );
  return (
    <>
      <div class="options">
        <Select
          label="Game"
          options={[unset, ...names]}
          value={defaults.game}
          onChange={(game) => onChange(create(SetupSchema, { game }))}
        />
        <Select
          label="Side to move"
          options={[unset, ...turns]}
          value={defaults.turn}
          onChange={(turn) => onChange({ ...defaults, turn })}
        />
      </div>
      {game && <GameOptions game={game} setup={defaults} onChange={onChange} />}
    </>
  );
}
