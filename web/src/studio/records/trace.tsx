import { useEffect, useState, type ReactNode } from "react";
import { useStudio } from "../context";
import type { Events } from "../protocol";

const mostKept = 300;

/** Shows each line of a trigger as it runs in the game. */
export function Trace({ trigger }: { trigger: number }): ReactNode {
  const { link, state } = useStudio();
  const [isOn, setOn] = useState(false);
  const [lines, setLines] = useState<Events["Studio.Trace"][]>([]);
  useEffect(() => {
    if (!isOn || state.phase !== "ready") return undefined;
    link.onTrace = (line) => setLines((last) => [...last.slice(-mostKept), line]);
    link.call("trace", { trigger }).catch(() => setOn(false));
    return () => void link.call("trace", {}).catch(() => undefined);
  }, [isOn, state.phase]);
  return (
    <section className="stack">
      <div className="row">
        <button type="button" aria-pressed={isOn} onClick={() => setOn(!isOn)}>
          Trace
        </button>
        <span className="muted">
          {isOn && lines.length === 0
            ? "Waiting for it to fire."
            : "Shows each line as it runs in the game."}
        </span>
      </div>
      {lines.length > 0 && (
        <div className="preview trace" role="log" aria-label="Trace" tabIndex={0}>
          <div>
            {lines.map(({ line, text }, i) => (
              <div key={i}>
                <span className="muted">{line > 0 ? String(line).padStart(3) : "   "}</span> {text}
              </div>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}
