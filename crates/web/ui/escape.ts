/** Esc closes whatever was opened last. */

import { useLayoutEffect, useRef } from "preact/hooks";

const closers: (() => void)[] = [];

/** Says how to close something, for as long as there is a way. */
export function useEscape(close: (() => void) | false | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!close) return;
    const closer = (): void => (latest.current ? latest.current() : undefined);
    closers.push(closer);
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [Boolean(close)]);
}

/** With nothing open, it leaves the field or the board that has the keys. */
export function closeLatest(): void {
  const close = closers.at(-1);
  if (close) close();
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
