import { useId, type ReactNode } from "react";
import { CodeEditor } from "../code/editor";
import { languageOf } from "../code/languages";
import { capitalised } from "../format";
import type { Field, Finding, PartId } from "../protocol";
import { FindingLine } from "../widgets/finding-line";
import { Select, TextInput } from "../widgets/inputs";
import { ClearablePicker } from "../widgets/picker";
import { RecordLink } from "../widgets/record-link";
import type { Draft } from "./draft";
import { isInPreview, Runs } from "./preview";

interface ControlProps {
  field: Field;
  value: string;
  set: (value: string) => void;
  disabled: boolean;
}

function FlagsInput({ field, value, set, disabled }: ControlProps): ReactNode {
  const on = value.split(" ").filter((word) => word !== "none");
  return (
    <fieldset className="chips" disabled={disabled}>
      <legend>{field.label}</legend>
      {field.choices?.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={on.includes(name)}
            onChange={({ target }) =>
              set(
                [
                  "none",
                  ...on.filter((other) => other !== name),
                  ...(target.checked ? [name] : []),
                ].join(" "),
              )
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

function VnumInput({
  field,
  set,
  disabled,
  mayBeNone,
}: Omit<ControlProps, "value"> & { mayBeNone: boolean }): ReactNode {
  return (
    <ClearablePicker
      label={field.label}
      type={field.refers_to}
      chosen={field.target}
      disabled={disabled}
      onPick={({ key }) => set(key)}
      onClear={mayBeNone ? () => set("-1") : undefined}
    />
  );
}

function Control({
  part,
  note,
  ...props
}: ControlProps & { part: PartId; note: string }): ReactNode {
  const { field, value, set, disabled } = props;
  const shared = { label: field.label, value, set, disabled, "aria-describedby": note };
  switch (field.type) {
    case "flags":
      return <FlagsInput {...props} />;
    case "vnum":
      return <VnumInput {...props} mayBeNone={!part.list || part.list === "exits"} />;
    case "choice":
      return <Select {...shared} choices={field.choices ?? []} />;
    case "yes_no":
      return <Select {...shared} choices={["no", "yes"]} />;
    case "text":
      return (
        <div className="field">
          <label htmlFor={`${note}-text`}>{field.label}</label>
          <textarea
            id={`${note}-text`}
            value={value}
            rows={Math.min(Math.max(value.split("\n").length, 3), 24)}
            disabled={disabled}
            aria-describedby={note}
            onChange={({ target }) => set(target.value)}
          />
        </div>
      );
    default:
      return <TextInput {...shared} spellCheck={field.type === "line"} />;
  }
}

interface Props {
  draft: Draft;
  part?: PartId;
  field: Field;
  findings?: Finding[];
}

/** One field of a draft, with what is wrong with it. */
export function FieldInput({ draft, part = {}, field, findings = [] }: Props): ReactNode {
  const note = useId();
  const { value, refusal } = draft.valueOf(part, field);
  const disabled = draft.form?.why_not !== undefined;
  const set = (typed: string) =>
    draft.change({ do: "set", ...part, field: field.name, value: typed });
  const own = findings.filter(
    (one) =>
      one.field === field.name &&
      (one.list ?? "") === (part.list ?? "") &&
      one.index === (part.index ?? 0),
  );
  const isWide = ["line", "text", "script", "flags"].includes(field.type);
  const isColoured = field.preview?.some((run) => run.colour !== "normal" || run.bold);
  return (
    <div
      className={`slot ${field.type}${isWide ? " wide" : ""}${(refusal ?? own.length > 0) ? " marked" : ""}`}
    >
      {field.type === "script" ? (
        <CodeEditor
          label={field.label}
          language={languageOf(draft.params, draft.form)}
          value={value}
          set={set}
          disabled={disabled}
          findings={own}
        />
      ) : (
        <Control
          field={field}
          part={part}
          note={note}
          value={value}
          set={set}
          disabled={disabled}
        />
      )}
      <div id={note}>
        {field.help && <small>{capitalised(field.help)}</small>}
        {field.target && !part.list && (
          <small>
            Open <RecordLink to={field.target} />
          </small>
        )}
        {refusal && <p className="error">{refusal}</p>}
        {own.map((finding, i) => (
          <FindingLine key={i} finding={finding} />
        ))}
      </div>
      {isColoured && (part.list ?? !isInPreview(draft.params.type, field.name)) && (
        <div className="preview">
          <Runs runs={field.preview} />
        </div>
      )}
    </div>
  );
}
