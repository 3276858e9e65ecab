import type { ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import type { Change, Field } from "../protocol";
import { lastSetting } from "../records/changes";
import { useDraft } from "../records/draft";
import { FieldInput } from "../records/field-input";
import { Dialog } from "../widgets/dialog";

/** A line of the zone's resets. With a letter, it is a new one to go there. */
export interface ResetPlan {
  index: number;
  letter?: string;
  /** For a new one. */
  values?: Record<string, string>;
  /** A chance or a season is of no use unless the line after it depends on it. */
  governsNext?: boolean;
}

function firstChanges({ index, letter, values = {}, governsNext }: ResetPlan): Change[] {
  if (!letter) return [];
  const set = (at: number, field: string, value: string): Change => ({
    do: "set",
    list: "resets",
    index: at,
    field,
    value,
  });
  return [
    ...(governsNext ? [set(index, "if", "yes")] : []),
    { do: "add", list: "resets", index, letter },
    ...Object.entries(values).map(([field, value]) => set(index, field, value)),
  ];
}

export function ResetDialog({
  zone,
  plan,
  close,
}: {
  zone: string;
  plan: ResetPlan;
  close: () => void;
}): ReactNode {
  const { act } = useStudio();
  const { index } = plan;
  const draft = useDraft({ type: "zone", key: zone, reset: index }, firstChanges(plan));
  const part = draft.form?.lists.find((list) => list.name === "resets")?.parts[0];
  if (!part) return null;
  const place = { list: "resets", index };
  // A new line has 0 for each vnum, which nobody chose.
  const asChosen = (field: Field): Field => {
    const shown = { ...field };
    if (plan.letter && lastSetting(draft.params.changes ?? [], place, field.name) === undefined)
      delete shown.target;
    return shown;
  };
  const fields = part.fields
    .filter(({ name }) => name !== "room")
    .map(asChosen)
    .sort((a, b) => Number(a.name === "if") - Number(b.name === "if"));
  const isReady = fields.every(
    (field) => field.type !== "vnum" || typeof field.target?.name === "string",
  );
  const erase = () =>
    act("record.save", {
      type: "zone",
      key: zone,
      original: draft.form?.original ?? "",
      changes: [{ do: "remove", ...place }],
    });
  const remove = !plan.letter && (
    <button type="button" className="danger" onClick={() => void erase().then(close)}>
      Remove
    </button>
  );
  return (
    <Dialog
      title={capitalised(part.title)}
      action="Save"
      submit={draft.save}
      close={close}
      isReady={isReady}
      otherActions={remove}
    >
      {fields.map((field) => (
        <FieldInput key={field.name} draft={draft} part={place} field={field} />
      ))}
    </Dialog>
  );
}
