import type { JSX } from "preact";
import { configure, type Settings, settings } from "../state/settings";
import { Select } from "../widgets";

const NOTATIONS: [Settings["notation"], string][] = [
  ["", "Sixfold"],
  ["abstractplay", "AbstractPlay"],
];

export function NotationChoice({ onChange }: { onChange?: () => void }): JSX.Element {
  const choose = (notation: Settings["notation"]): void => {
    configure({ notation });
    onChange?.();
  };
  return (
    <Select
      label="Cell names"
      options={NOTATIONS}
      value={settings.value.notation}
      onChange={choose}
    />
  );
}
