import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import type { Exit, Field, Named, Room } from "../protocol";
import { useDraft } from "../records/draft";
import { FieldInput } from "../records/field-input";
import { Dialog } from "../widgets/dialog";
import { Select, TextInput } from "../widgets/inputs";
import { ClearablePicker } from "../widgets/picker";

interface Props {
  room: Room;
  exit: Exit;
  close: () => void;
}

interface Door {
  door: string;
  keywords: string;
  state: string;
  key: Named | undefined;
}

const bothSides = ["to", "door", "keywords", "key"];

function doorOf(exit: Exit, fields: Field[]): Door {
  const field = (name: string) => fields.find((one) => one.name === name);
  return {
    door: field("door")?.value ?? "none",
    keywords: field("keywords")?.value ?? "",
    state: exit.door ?? "closed",
    key: field("key")?.target,
  };
}

function DoorFields({
  door,
  kinds,
  change,
}: {
  door: Door;
  kinds: string[];
  change: (changes: Partial<Door>) => void;
}): ReactNode {
  return (
    <>
      <Select
        label="Door"
        value={door.door}
        set={(kind) => change({ door: kind })}
        choices={kinds}
      />
      {door.door !== "none" && (
        <>
          <TextInput
            label="Called"
            value={door.keywords}
            set={(keywords) => change({ keywords })}
            placeholder="door"
          />
          <Select
            label="After a reset it is"
            value={door.state}
            set={(state) => change({ state })}
            choices={["open", "closed", "locked"]}
          />
          <ClearablePicker
            label="Key"
            type="object"
            chosen={door.key}
            onPick={(key) => change({ key })}
            onClear={() => change({ key: undefined })}
          />
        </>
      )}
    </>
  );
}

/** The door is hung on both sides, with its resets. The exit's other fields are this side's alone. */
export function ExitDialog({ room, exit, close }: Props): ReactNode {
  const { attempt, act } = useStudio();
  const draft = useDraft({ type: "room", key: room.key }, []);
  const [changed, setChanged] = useState<Door>();
  const part = draft.form?.lists
    .find((list) => list.name === "exits")
    ?.parts.findLast((one) => one.title === exit.direction);
  if (!part) return null;

  const door = changed ?? doorOf(exit, part.fields);
  const side = { room: Number(room.key), direction: exit.direction };
  const mayEdit = !draft.form?.why_not;
  async function submit() {
    if (draft.isChanged) await draft.save();
    if (changed) await attempt("exit.door", { ...side, ...changed, key: changed.key?.key ?? "-1" });
  }
  const remove = mayEdit && (
    <button
      type="button"
      className="danger"
      onClick={() => void act("exit.remove", side).then(close)}
    >
      Remove the exit
    </button>
  );
  return (
    <Dialog
      title={`${capitalised(exit.direction)}, to ${exit.to.name ?? ""}`}
      action="Save"
      submit={submit}
      close={close}
      isReady={mayEdit}
      otherActions={remove}
    >
      <DoorFields
        door={door}
        kinds={part.fields.find(({ name }) => name === "door")?.choices ?? []}
        change={(changes) => setChanged({ ...door, ...changes })}
      />
      {part.fields
        .filter(({ name }) => !bothSides.includes(name))
        .map((one) => (
          <FieldInput
            key={one.name}
            draft={draft}
            part={{ list: "exits", index: part.index }}
            field={one}
          />
        ))}
    </Dialog>
  );
}
