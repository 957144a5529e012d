/** Says plainly what is wrong with the server, and offers a way on. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../game/wording";
import { report, retry, token, trouble } from "../server";
import { openDefaultGame } from "../state/opening";
import { settled } from "../state/position";
import { Button, submitting } from "../widgets";

/** The way on from a saved game that this server refuses. */
function startOver(): void {
  openDefaultGame().then(retry, report);
}

export function Banner(): JSX.Element | null {
  if (!trouble.value) return null;
  const { kind, message } = trouble.value;
  const dismiss = (): void => {
    trouble.value = undefined;
  };
  return (
    <div class="banner" role="alert">
      <p>{capitalised(message)}</p>
      {kind === "token" ? <TokenForm /> : <Button label="Try again" onClick={retry} />}
      {kind === "refused" && !settled.value && <Button label="New game" onClick={startOver} />}
      {kind === "refused" && <Button label="Dismiss" icon="close" kind="bare" onClick={dismiss} />}
    </div>
  );
}

function TokenForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const use = (): void => {
    token.value = typed.trim();
    retry();
  };
  return (
    <form onSubmit={submitting(use)}>
      <input
        type="password"
        aria-label="Token"
        placeholder="Token"
        autocomplete="off"
        required
        pattern="\s*[!-~]+\s*"
        title="Letters, digits and punctuation, without spaces"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button label="Connect" kind="primary" />
    </form>
  );
}
