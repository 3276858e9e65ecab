import type { ReactNode } from "react";

/** Why a query has no answer, or only an old one. */
export function Failure({ error }: { error: string | undefined }): ReactNode {
  return (
    error && (
      <p role="alert" className="error">
        {error}
      </p>
    )
  );
}
