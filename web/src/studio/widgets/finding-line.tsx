import type { ReactNode } from "react";
import { capitalised } from "../format";
import type { Finding } from "../protocol";

export function FindingLine({ finding }: { finding: Finding }): ReactNode {
  return (
    <p className={`finding ${finding.severity}`}>
      <b>{capitalised(finding.severity)}:</b> {finding.message}.{" "}
      <span className="muted">{finding.remedy}</span>
    </p>
  );
}
