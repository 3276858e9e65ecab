import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { capitalised, timeOf } from "../format";
import type { Params, PastEdit } from "../protocol";
import { useQuery } from "../query";
import { Failure } from "../widgets/failure";

const lineKinds: Partial<Record<string, string>> = { "-": "removed", "+": "added" };

function Differences({ number }: { number: number }): ReactNode {
  const { data, error } = useQuery("history.edit", { number });
  if (error) return <Failure error={error} />;
  return data?.changes.map(({ record, file, lines }, i) => (
    <div key={i} className="preview">
      <b>
        {capitalised(record)}, in {file}
      </b>
      {lines.map((line, row) => (
        <div key={row} className={lineKinds[line.charAt(0)] ?? "muted"}>
          {line}
        </div>
      ))}
    </div>
  ));
}

function EditRow({ edit }: { edit: PastEdit }): ReactNode {
  const { act } = useStudio();
  const [isOpen, setOpen] = useState(false);
  const { number, author, when, summary, undone_by } = edit;
  return (
    <li className="card row top">
      <details className="grow" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {author} {summary}{" "}
          <span className="vnum">
            edit {number} · {timeOf(when)}
          </span>
        </summary>
        {isOpen && <Differences number={number} />}
      </details>
      {undone_by > 0 ? (
        <span className="badge">undone</span>
      ) : (
        <button
          aria-label={`Undo edit ${number}`}
          onClick={() => void act("history.undo", { number })}
        >
          Undo
        </button>
      )}
    </li>
  );
}

export function EditList({ filter }: { filter: Params<"history"> }): ReactNode {
  const { data, error } = useQuery("history", filter);
  if (error) return <Failure error={error} />;
  const edits = data?.edits;
  if (edits?.length === 0) return <p className="muted">Nothing has been edited yet.</p>;
  return (
    <ul className="plain stack">
      {edits?.map((edit) => (
        <EditRow key={edit.number} edit={edit} />
      ))}
    </ul>
  );
}

export function HistoryPage(): ReactNode {
  return (
    <div className="page stack">
      <h1>History</h1>
      <EditList filter={{}} />
    </div>
  );
}
