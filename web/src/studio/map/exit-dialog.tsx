import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import type { Exit, Named, Room } from "../protocol";
import { useDraft } from "../records/draft";
import { FieldInput } from "../records/field-input";
import { Dialog } from "../widgets/dialog";
import { Select, TextInput } from "../widgets/inputs";
import { Picker } from "../widgets/picker";

interface Props {
  room: Room;
  exit: Exit;
  close: () => void;
}

const bothSides = ["to", "door", "keywords", "key"];

/** The door is hung on both sides, with its resets. The exit's other fields are this side's alone. */
export function ExitDialog({ room, exit, close }: Props): ReactNode {
  const { attempt, act } = useStudio();
  const draft = useDraft({ type: "room", key: room.key }, []);
  const [typed, setTyped] = useState<Partial<Record<string, string>>>({});
  const [key, setKey] = useState<Named | null>();
  const part = draft.form?.lists
    .find((list) => list.name === "exits")
    ?.parts.findLast((one) => one.title === exit.direction);
  if (!part) return null;

  const field = (name: string) => part.fields.find((one) => one.name === name);
  const valueOf = (name: string) => typed[name] ?? field(name)?.value ?? "";
  const setter = (name: string) => (value: string) => setTyped({ ...typed, [name]: value });
  const side = { room: Number(room.key), direction: exit.direction };
  const state = typed.state ?? exit.door ?? "closed";
  const chosenKey = key === undefined ? field("key")?.target : (key ?? undefined);
  const mayEdit = !draft.form?.why_not;

  async function submit() {
    if (draft.isChanged) await draft.save();
    if (Object.keys(typed).length > 0 || key !== undefined)
      await attempt("exit.door", {
        ...side,
        door: valueOf("door"),
        keywords: valueOf("keywords"),
        key: chosenKey?.key ?? "-1",
        state,
      });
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
      <Select
        label="Door"
        value={valueOf("door")}
        set={setter("door")}
        choices={field("door")?.choices ?? []}
      />
      {valueOf("door") !== "none" && (
        <>
          <TextInput
            label="Called"
            value={valueOf("keywords")}
            set={setter("keywords")}
            placeholder="door"
          />
          <Select
            label="After a reset it is"
            value={state}
            set={setter("state")}
            choices={["open", "closed", "locked"]}
          />
          <div className="row bottom">
            <Picker label="Key" type="object" chosen={chosenKey} onPick={setKey} />
            {chosenKey && (
              <button
                type="button"
                className="quiet"
                aria-label="Clear Key"
                onClick={() => setKey(null)}
              >
                ✕
              </button>
            )}
          </div>
        </>
      )}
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
