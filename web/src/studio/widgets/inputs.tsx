import type { ComponentProps, ReactNode } from "react";

interface Props {
  label: string;
  value: string;
  set: (value: string) => void;
}

export function TextInput({
  label,
  value,
  set,
  ...rest
}: Props & Omit<ComponentProps<"input">, "value">): ReactNode {
  return (
    <label className="field">
      {label}
      <input {...rest} value={value} onChange={(event) => set(event.target.value)} />
    </label>
  );
}

/** A value that is not among the choices is offered too, since a file may have any number. */
export function Select({
  label,
  value,
  set,
  choices,
  ...rest
}: Props & { choices: string[] } & Omit<ComponentProps<"select">, "value">): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select
        {...rest}
        aria-label={label}
        value={value}
        onChange={(event) => set(event.target.value)}
      >
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}
