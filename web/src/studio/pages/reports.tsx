import { useState, type ReactNode } from "react";
import { useStudio } from "../context";
import { timeOf } from "../format";
import type { Complaint } from "../protocol";
import { useQuery } from "../query";
import { address } from "../routes";
import { Dialog, Opener } from "../widgets/dialog";
import { Failure } from "../widgets/failure";
import { TextInput } from "../widgets/inputs";
import { RecordLink } from "../widgets/record-link";

function ClosingDialog({ number, close }: { number: number; close: () => void }): ReactNode {
  const { attempt } = useStudio();
  const [reason, setReason] = useState("");
  return (
    <Dialog
      title={`Close complaint ${number}`}
      action="Close it"
      submit={() => attempt("staff", { action: "close-complaint", target: String(number), reason })}
      close={close}
    >
      <TextInput label="What you did, for other staff to read" value={reason} set={setReason} />
    </Dialog>
  );
}

function ComplaintList({
  complaints,
  changed,
}: {
  complaints: Complaint[];
  changed: () => void;
}): ReactNode {
  return (
    <ul className="plain stack">
      {complaints.map(({ number, when, by, about, account, words, lines, closed }) => (
        <li key={number} className="card row top">
          <span className="badge">{number}</span>
          <div className="grow">
            <p className="lines">{words}</p>
            <small>
              <a href={address("players", by)}>{by}</a> reported{" "}
              <a href={address("players", account)}>{about}</a>
              {about !== account && ` (of ${account})`} on {timeOf(when)}
            </small>
            {lines.length > 0 && (
              <details>
                <summary>The talk that they had been shown</summary>
                <div className="preview">{lines.join("\n")}</div>
              </details>
            )}
            {closed && (
              <p>
                {closed.by} closed it on {timeOf(closed.when)}
                {closed.note ? `: ${closed.note}` : "."}
              </p>
            )}
          </div>
          {!closed && (
            <Opener label="Close…" onClose={changed}>
              {(close) => <ClosingDialog number={number} close={close} />}
            </Opener>
          )}
        </li>
      ))}
    </ul>
  );
}

function Complaints(): ReactNode {
  const open = useQuery("staff", { action: "complaints" });
  const closed = useQuery("staff", { action: "complaints", target: "closed" });
  const refresh = () => [open, closed].forEach((query) => query.refresh());
  const past = closed.data?.complaints ?? [];
  return (
    <>
      <h2>Complaints</h2>
      <Failure error={open.error ?? closed.error} />
      {open.data?.complaints?.length === 0 && <p className="muted">There are none.</p>}
      <ComplaintList complaints={open.data?.complaints ?? []} changed={refresh} />
      {past.length > 0 && (
        <details>
          <summary>Closed lately: {past.length}</summary>
          <ComplaintList complaints={past.toReversed()} changed={refresh} />
        </details>
      )}
    </>
  );
}

export function ReportsPage(): ReactNode {
  const { act, may } = useStudio();
  const { data, error, refresh } = useQuery("reports", {});
  return (
    <div className="page stack">
      <h1>Reports</h1>
      {may("complaints") && <Complaints />}
      <h2>Bugs, typos and ideas</h2>
      <Failure error={error} />
      {data?.reports.length === 0 && <p className="muted">There are none.</p>}
      <ul className="plain stack">
        {data?.reports
          .toSorted((a, b) => a.when - b.when)
          .map((report, i) => (
            <li key={i} className="card row top">
              <span className="badge">{report.kind}</span>
              <div className="grow">
                <p className="lines">{report.text}</p>
                <small>
                  {report.author}, in <RecordLink to={report.room} />, on {timeOf(report.when)}
                </small>
              </div>
              <button
                aria-label={`Done: ${report.kind} from ${report.author}`}
                onClick={() => void act("reports.close", report).then(refresh)}
              >
                Done
              </button>
            </li>
          ))}
      </ul>
    </div>
  );
}
