import { useState, type ReactNode } from "react";
import { counted } from "../format";
import type { Finding } from "../protocol";
import { useQuery } from "../query";
import { Failure } from "../widgets/failure";
import { FindingLine } from "../widgets/finding-line";
import { Select } from "../widgets/inputs";
import { RecordLink } from "../widgets/record-link";
import { Table } from "../widgets/table";

const mostListed = 300;
const order = ["error", "warning", "note"];
const anyKind = "all kinds";

export function FindingList({
  findings,
  error,
}: {
  findings: Finding[] | undefined;
  error: string | undefined;
}): ReactNode {
  const [code, setCode] = useState(anyKind);
  if (error) return <Failure error={error} />;
  if (!findings) return <p className="muted">Checking the world…</p>;
  const wanted = findings
    .filter((one) => code === anyKind || one.code === code)
    .sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity));
  const rows = wanted.slice(0, mostListed).map((finding) => [
    <>
      {finding.record && <RecordLink to={finding.record} />}
      <small className="vnum">
        {finding.file}
        {finding.line > 0 && `:${finding.line}`}
      </small>
    </>,
    <FindingLine finding={finding} />,
  ]);
  return (
    <div className="stack">
      <div className="row bottom">
        <p className="grow">
          {order
            .map((severity) =>
              counted(findings.filter((one) => one.severity === severity).length, severity),
            )
            .join(", ")}
          .
        </p>
        <Select
          label="Show"
          value={code}
          set={setCode}
          choices={[anyKind, ...findings.map((one) => one.code).sort()]}
        />
      </div>
      <Table heads={["Where", "What"]} rows={rows} ifEmpty="Nothing is wrong." />
      {wanted.length > mostListed && (
        <p className="muted">
          And {wanted.length - mostListed} more. Choose a kind, or open a zone.
        </p>
      )}
    </div>
  );
}

export function FindingsPage(): ReactNode {
  const { data, error } = useQuery("findings", {});
  return (
    <div className="page stack">
      <h1>Findings</h1>
      <FindingList findings={data?.findings} error={error} />
    </div>
  );
}
