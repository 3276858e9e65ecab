import type { ReactNode } from "react";
import type { Field, RecordType, Run } from "../protocol";

export function Runs({ runs }: { runs: Run[] | undefined }): ReactNode {
  return runs?.map(({ text, colour, bold, shade }, i) => (
    <span
      key={i}
      className={`ink-${colour}${bold ? " bold" : ""}`}
      style={shade ? { color: shade } : {}}
    >
      {text}
    </span>
  ));
}

/** The fields that players meet first, each with the style that the game gives it. */
const seenFirst: Partial<Record<RecordType, Record<string, string>>> = {
  room: { name: "ink-cyan bold", description: "" },
  mob: { room_line: "ink-yellow", description: "" },
  object: { room_line: "ink-green" },
  quest: { name: "bold", briefing: "" },
  help: { text: "" },
  text: { text: "" },
};

export function isInPreview(type: RecordType, field: string): boolean {
  return seenFirst[type]?.[field] !== undefined;
}

export function Preview({ type, fields }: { type: RecordType; fields: Field[] }): ReactNode {
  const styles = seenFirst[type];
  return (
    styles && (
      <figure className="preview" aria-label="As players will see it">
        {Object.entries(styles).map(([name, style]) => (
          <div key={name} className={style}>
            <Runs runs={fields.find((field) => field.name === name)?.preview} />
          </div>
        ))}
      </figure>
    )
  );
}
