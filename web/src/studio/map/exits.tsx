import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import type { Named, Room } from "../protocol";
import { Dialog, Opener } from "../widgets/dialog";
import { Select } from "../widgets/inputs";
import { Picker } from "../widgets/picker";
import { RecordLink } from "../widgets/record-link";

function NewExitDialog({
  room,
  free,
  close,
}: {
  room: Room;
  free: string[];
  close: () => void;
}): ReactNode {
  const { attempt } = useStudio();
  const [direction, setDirection] = useState(free[0] ?? "");
  const [to, setTo] = useState<Named>();
  const submit = () =>
    attempt("exit.dig", { room: Number(room.key), direction, ...(to && { to: Number(to.key) }) });
  return (
    <Dialog
      title="A new exit"
      action={to ? "Link them" : "Dig a new room"}
      submit={submit}
      close={close}
    >
      <Select label="Direction" value={direction} set={setDirection} choices={free} />
      <Picker label="To a room that exists, in any zone" type="room" chosen={to} onPick={setTo} />
    </Dialog>
  );
}

export function Exits({
  room,
  mayEdit,
  openExit,
}: {
  room: Room;
  mayEdit: boolean;
  openExit: (direction: string) => void;
}): ReactNode {
  const free = useStudio().world.directions.filter(
    (name) => !room.exits.some((exit) => exit.direction === name),
  );
  return (
    <section className="stack" aria-label="Exits">
      <h3>Exits</h3>
      <ul className="plain">
        {room.exits.map(({ direction, to, door, is_one_way }, i) => (
          <li key={i} className="row">
            <span className="grow">
              {capitalised(direction)} to <RecordLink to={to} />{" "}
              <span className="muted">
                {[door && `${door} door`, is_one_way && "one way"].filter(Boolean).join(", ")}
              </span>
            </span>
            <button
              type="button"
              className="quiet"
              aria-label={`Change the exit ${direction}`}
              onClick={() => openExit(direction)}
            >
              Change
            </button>
          </li>
        ))}
      </ul>
      {mayEdit && free.length > 0 && (
        <div>
          <Opener label="Add an exit…">
            {(close) => <NewExitDialog room={room} free={free} close={close} />}
          </Opener>
        </div>
      )}
    </section>
  );
}
