/** Small parts that several panels share. */

import type { JSX } from "preact";
import { sideClass } from "./game/wording";
import type { Side } from "./messages";

const ICONS = {
  new: "M12 5v14M5 12h14",
  open: "M4 18V6h5l2 2h9v10Z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  edit: "m4 20 1-4L16 5l3 3L8 19ZM14 7l3 3",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.4-2 2.6M12 18.5v.1",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10Z",
  close: "m6 6 12 12M18 6 6 18",
  start: "M6 6v12M18 6l-7 6 7 6",
  back: "m15 6-7 6 7 6",
  forward: "m9 6 7 6-7 6",
  end: "M18 6v12M6 6l7 6-7 6",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  games: "M8 6h12M8 12h12M8 18h12M4 6v.1M4 12v.1M4 18v.1",
  done: "m5 13 4.5 4.5L19 7",
  hint: "M9.5 17v-2a6 6 0 1 1 5 0v2ZM10 21h4",
  now: "M13 3 5 14h6l-1 7 9-11h-6Z",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  stop: "M7 7h10v10H7Z",
  deeper: "m7 6 5 5 5-5M7 13l5 5 5-5",
  promote: "M12 19V6M6 11l6-6 6 6",
  comment: "M4 5h16v11h-9l-4 4v-4H4Z",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

interface ButtonProps {
  label: string;
  onClick?: () => void;
  icon?: keyof typeof ICONS;
  /** `bare` shows the icon alone. */
  kind?: "primary" | "quiet" | "bare";
  disabled?: boolean;
  /** A double click counts twice. */
  repeats?: boolean;
}

/** Without `onClick`, it submits its form. Disabled, it still keeps the keyboard's focus. */
export function Button({
  label,
  onClick,
  icon,
  kind,
  disabled,
  repeats,
}: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind ?? ""}`}
      title={icon && label}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
      aria-disabled={Boolean(disabled)}
      data-repeats={repeats}
    >
      {icon && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span class={kind === "bare" ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

export function StoneIcon({ side }: { side: Side }): JSX.Element {
  return <span class={`stone-icon ${sideClass(side)}`} aria-hidden="true" />;
}

interface ChoiceProps<T> {
  label: string;
  options: [value: T, text: string][];
  value: T;
  onChange: (value: T) => void;
}

/** A row of radio buttons. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={label}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label class="select">
      <span>{label}</span>
      <select aria-label={label} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([option, text]) => (
          <option key={text} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Problem({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** A submit handler that keeps the page. */
export function submitting(handle: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle();
  };
}
