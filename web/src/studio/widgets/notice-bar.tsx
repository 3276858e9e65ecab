import { useEffect, type ReactNode } from "react";
import { useStudio, type Notice } from "../context";

const shownMs = 6000;

/** Says what came of the last thing done. It stays if there is something to read or to copy. */
export function NoticeBar({
  notice,
  dismiss,
}: {
  notice: Notice | undefined;
  dismiss: () => void;
}): ReactNode {
  const { act } = useStudio();
  useEffect(() => {
    const timer =
      notice?.edit && !notice.details?.length ? setTimeout(dismiss, shownMs) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const edit = notice?.edit;
  return (
    <section aria-label="Notices" aria-live="polite">
      {notice && (
        <div className={notice.isError ? "notice refused" : "notice"}>
          <div>
            <p className="lines">{notice.words}</p>
            {notice.details?.slice(0, 5).map((line, i) => (
              <p key={i} className="muted">
                {line}
              </p>
            ))}
          </div>
          {edit !== undefined && (
            <button onClick={() => void act("history.undo", { number: edit })}>Undo</button>
          )}
          <button className="quiet" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </section>
  );
}
