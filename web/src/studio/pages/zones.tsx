import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { address, go } from "../routes";
import { Dialog, Opener } from "../widgets/dialog";
import { TextInput } from "../widgets/inputs";

function NewZoneDialog({ close }: { close: () => void }): ReactNode {
  const { attempt, world } = useStudio();
  const [name, setName] = useState("");
  const [builders, setBuilders] = useState("");
  const submit = async () =>
    go(address("zone", (await attempt("zone.new", { name, builders })).zone));
  return (
    <Dialog title="A new zone" action="Make it" submit={submit} close={close}>
      <TextInput label="Name" value={name} set={setName} required />
      {!world.is_alone && (
        <TextInput label="Builders, with spaces between" value={builders} set={setBuilders} />
      )}
      <p className="muted">It starts with one room, and is closed to players until you open it.</p>
    </Dialog>
  );
}

export function ZonesPage(): ReactNode {
  const { world } = useStudio();
  const [words, setWords] = useState("");
  const zones = world.zones
    .filter(({ name, key, builders }) =>
      `${key} ${name ?? ""} ${builders}`.toLowerCase().includes(words.toLowerCase()),
    )
    .sort((a, b) => Number(b.may_edit) - Number(a.may_edit));
  return (
    <div className="page stack">
      <div className="row">
        <h1 className="grow">Zones</h1>
        <input
          type="search"
          aria-label="Find a zone"
          placeholder="Find a zone"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        {world.makes_zones && (
          <Opener label="New zone…" className="primary">
            {(close) => <NewZoneDialog close={close} />}
          </Opener>
        )}
      </div>
      <ul className="cards">
        {zones.map(({ key, name, bottom, top, builders, is_closed, may_edit }) => (
          <li key={key}>
            <a className="card" href={address("zone", key)}>
              <strong>{name}</strong>
              <span className="vnum">
                zone {key} · {bottom}–{top}
              </span>
              <span className="row">
                {is_closed && <span className="badge warning">closed</span>}
                {may_edit && !world.makes_zones && <span className="badge">yours</span>}
                <small>{builders}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
