import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised } from "../format";
import type { RecordId } from "../protocol";
import { useQuery } from "../query";
import { addressOf, go, isNumbered } from "../routes";
import { Dialog, Opener } from "../widgets/dialog";
import { Failure } from "../widgets/failure";
import { TextInput } from "../widgets/inputs";
import { RecordLink } from "../widgets/record-link";

function UseList({ id, isDeleting = false }: { id: RecordId; isDeleting?: boolean }): ReactNode {
  const { data, error } = useQuery("record.uses", id);
  if (error) return <Failure error={error} />;
  const uses = data?.uses;
  if (!uses?.length) return uses && <p className="muted">Nothing refers to it.</p>;
  return (
    <ul className="plain">
      {uses.map(({ record, how, is_mended }, i) => (
        <li key={i}>
          {capitalised(record.type)} <RecordLink to={record} /> {how}.{" "}
          {isDeleting && (
            <span className="muted">
              {is_mended ? "That reference goes too." : "That is left as it is."}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

function RenumberDialog({ id, close }: { id: RecordId; close: () => void }): ReactNode {
  const { attempt, world } = useStudio();
  const [to, setTo] = useState("");
  const submit = async () => {
    await attempt("record.renumber", { ...id, to: Number(to) });
    go(addressOf(world, { type: id.type, key: to }));
  };
  return (
    <Dialog title={`Renumber ${id.type} ${id.key}`} action="Renumber" submit={submit} close={close}>
      <TextInput label="New vnum" value={to} set={setTo} type="number" min="1" required />
      <UseList id={id} />
      <p className="muted">
        Each of those is changed to match. What players have stored still has the old vnum, and is
        set aside as if the record had gone.
      </p>
    </Dialog>
  );
}

/** What refers to a record, with the two changes that would reach those too. */
export function Uses({
  id,
  mayEdit,
  isChanged,
  afterDeleting,
}: {
  id: RecordId;
  mayEdit: boolean;
  /** A draft would be stranded under the old key. */
  isChanged: boolean;
  afterDeleting: string;
}): ReactNode {
  const { attempt } = useStudio();

  const remove = async () => {
    await attempt("record.delete", id);
    go(afterDeleting);
  };
  return (
    <section className="stack">
      {isNumbered(id.type) && <h3>Used by</h3>}
      {isNumbered(id.type) && <UseList id={id} />}
      {mayEdit && isChanged && (
        <p className="muted">
          Save or discard your changes before you {isNumbered(id.type) && "renumber or "}delete it.
        </p>
      )}
      {mayEdit && !isChanged && (
        <div className="row">
          {isNumbered(id.type) && (
            <Opener label="Renumber…">{(close) => <RenumberDialog id={id} close={close} />}</Opener>
          )}
          <Opener label="Delete…" className="danger">
            {(close) => (
              <Dialog
                title={`Delete ${id.type} ${id.key}?`}
                action="Delete"
                submit={remove}
                close={close}
              >
                <UseList id={id} isDeleting />
                <p className="muted">You can undo this from the history.</p>
              </Dialog>
            )}
          </Opener>
        </div>
      )}
    </section>
  );
}
