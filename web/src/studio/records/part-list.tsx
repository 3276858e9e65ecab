import type { ReactNode } from "react";
import { withArticle } from "../format";
import type { Finding, NumberedType, PartList } from "../protocol";
import { Picker } from "../widgets/picker";
import type { Draft } from "./draft";
import { FieldInput } from "./field-input";

/** The lists whose entries are other records, and so start by picking one. */
const entryTypes: Partial<Record<string, NumberedType>> = {
  triggers: "trigger",
  products: "object",
  rooms: "room",
};
const nouns: Partial<Record<string, string>> = {
  extras: "extra description",
  buys: "kind of goods",
};

export function Parts({
  draft,
  list,
  findings,
}: {
  draft: Draft;
  list: PartList;
  findings: Finding[];
}): ReactNode {
  const isLocked = draft.form?.why_not !== undefined;
  const noun = nouns[list.name] ?? list.singular;
  const entryType = entryTypes[list.name];
  const last = { list: list.name, index: list.parts.length };
  return (
    <section className="stack">
      <h3>{list.label}</h3>
      {list.name === "rooms" && list.parts.length === 0 && (
        <p className="error">The shop will not trade until it has a room.</p>
      )}
      {list.parts.map(({ index, fields }) => (
        <div key={index} className="part" role="group" aria-label={`${noun} ${index + 1}`}>
          <div className="fields">
            {fields.map((field) => (
              <FieldInput
                key={field.name}
                draft={draft}
                part={{ list: list.name, index }}
                field={field}
                findings={findings}
              />
            ))}
          </div>
          {!isLocked && (
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => draft.change({ do: "remove", list: list.name, index })}
            >
              ✕
            </button>
          )}
        </div>
      ))}
      {!isLocked && entryType && (
        <Picker
          label={`Add ${withArticle(noun)}`}
          isLabelHidden
          type={entryType}
          onPick={({ key }) =>
            draft.change(
              { do: "add", ...last },
              { do: "set", ...last, field: list.singular, value: key },
            )
          }
        />
      )}
      {!isLocked && !entryType && (
        <div>
          <button type="button" onClick={() => draft.change({ do: "add", ...last })}>
            Add {withArticle(noun)}
          </button>
        </div>
      )}
      {isLocked && list.parts.length === 0 && <p className="muted">None.</p>}
    </section>
  );
}
