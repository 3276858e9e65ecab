import type { ReactNode } from "react";
import { useStudio } from "../context";
import { timeOf } from "../format";
import { useQuery } from "../query";
import { address } from "../routes";
import { RecordLink } from "../widgets/record-link";

function Complaints(): ReactNode {
  const { act } = useStudio();
  const { data, refresh } = useQuery("staff", { action: "complaints" });
  return (
    <>
      <h2>Complaints</h2>
      {data?.complaints?.length === 0 && <p className="muted">There are none.</p>}
      <ul className="plain stack">
        {data?.complaints?.map(({ number, when, by, about, words, lines }) => (
          <li key={number} className="card row top">
            <div className="grow">
              <p className="lines">{words}</p>
              <small>
                <a href={address("players", by)}>{by}</a> reported{" "}
                <a href={address("players", about)}>{about}</a> on {timeOf(when)}
              </small>
              {lines.length > 0 && (
                <details>
                  <summary>The talk that they had been shown</summary>
                  <div className="preview">{lines.join("\n")}</div>
                </details>
              )}
            </div>
            <button
              aria-label={`Close complaint ${number}`}
              onClick={() =>
                void act("staff", { action: "close-complaint", target: String(number) }).then(
                  refresh,
                )
              }
            >
              Close
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReportsPage(): ReactNode {
  const { act, may } = useStudio();
  const { data, refresh } = useQuery("reports", {});
  return (
    <div className="page stack">
      <h1>Reports</h1>
      {may("complaints") && <Complaints />}
      <h2>Bugs, typos and ideas</h2>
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
