/** Says plainly what is wrong, and offers a way on. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useEscape } from "../escape";
import { capitalised } from "../game/wording";
import { retry, token } from "../server";
import { notice, trouble } from "../trouble";
import { Button, submitting } from "../widgets";

function dismiss(): void {
  if (trouble.value) trouble.value = undefined;
  else notice.value = "";
}

export function Banner({ startOver }: { startOver?: () => void }): JSX.Element | null {
  const { kind, message } = trouble.value ?? { message: notice.value };
  const isLasting = message !== "" && (!kind || kind === "refused");
  useEscape(isLasting && dismiss);
  if (!message) return null;
  return (
    <div class="banner" role="alert">
      <p>{capitalised(message)}</p>
      {kind === "token" ? <TokenForm /> : kind && <Button label="Try again" onClick={retry} />}
      {kind === "refused" && startOver && <Button label="New game" onClick={startOver} />}
      {isLasting && <Button label="Dismiss" icon="close" kind="bare" onClick={dismiss} />}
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
