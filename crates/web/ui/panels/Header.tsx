import type { JSX } from "preact";
import { Geometry, type State } from "../messages";
import { beginEditing } from "../state/editor";
import { game, type View } from "../state/position";
import { configure, dialog, settings } from "../state/settings";
import { Button } from "../widgets";

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (settings.value.theme || system) === "dark" ? "light" : "dark";
  configure({ theme: wanted === system ? "" : wanted });
}

/** The board and the penalty, and any rule option that is not the usual one. */
function options({ geometry, size, penalty, blocked, balance }: State): string {
  const parts = [
    geometry === Geometry.HEX ? `base ${size}` : `${size}×${size}`,
    penalty > 0 && `penalty ${penalty}`,
    blocked !== game.value?.defaultBlocked && `blocked: ${blocked}`,
    balance !== game.value?.defaultBalance && `balance: ${balance}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Header({ view }: { view?: View }): JSX.Element {
  const show = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  return (
    <header class="masthead">
      <img src="icon.svg" alt="" width="28" height="28" />
      <h1>Sixfold</h1>
      {view && (
        <>
          <p>
            <strong>{game.value?.title}</strong> <span>{options(view.state)}</span>
          </p>
          <nav aria-label="Main">
            <Button label="New game" icon="new" kind="primary" onClick={show("new")} />
            <Button label="Games" icon="games" kind="quiet" onClick={show("games")} />
            <Button label="Open" icon="open" kind="quiet" onClick={show("open")} />
            <Button label="Share" icon="share" kind="quiet" onClick={show("share")} />
            <Button
              label="Edit"
              icon="edit"
              kind="quiet"
              disabled={Boolean(view.study.draft) || !view.id}
              onClick={beginEditing}
            />
            <Button label="Learn" icon="help" kind="quiet" onClick={show("help")} />
            <Button label="Light or dark" icon="theme" kind="bare" onClick={toggleTheme} />
          </nav>
        </>
      )}
    </header>
  );
}
