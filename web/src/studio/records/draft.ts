import { useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useStudio } from "../context";
import type { Change, DraftParams, Field, Form, PartId } from "../protocol";
import { useQuery } from "../query";
import { changesSince, isShown, lastSetting, withChange } from "./changes";
import { draftStore, setDraft, setListed, subscribeToDrafts, useOwner } from "./unsaved";

interface Work {
  /** The record as it was when the changes began. */
  original?: string;
  changes: Change[];
}

export interface Draft {
  form: Form | undefined;
  error: string | undefined;
  params: DraftParams;
  isChanged: boolean;

  change: (...changes: Change[]) => void;
  /** What has been typed in a field, and why the server will not have it. */
  valueOf: (part: PartId, field: Field) => { value: string; refusal: string | undefined };
  /** Returns the record's key. Throws if it is refused. */
  save: () => Promise<string>;
  discard: () => void;
  /** Keeps the changes, but makes them to the record as it is now. */
  rebase: () => void;
}

type Update = (next: (last: Work) => Work) => void;

function workIn(text: string | undefined): Work {
  return text === undefined ? { changes: [] } : (JSON.parse(text) as Work);
}

/** The browser has the only copy, since a save may end after its form has been left or reopened. */
function useKeptWork(owner: string, name: string): [Work, Update] {
  const read = () => draftStore(owner, name).get();
  const text = useSyncExternalStore(subscribeToDrafts, read);
  const update: Update = (next) => {
    const now = next(workIn(read()));
    setDraft(owner, name, now.changes.length > 0 ? JSON.stringify(now) : undefined);
  };
  return [useMemo(() => workIn(text), [text]), update];
}

/** Unsaved work on a record. With no `first` changes, it is kept in the browser until it is saved or discarded. */
export function useDraft(subject: DraftParams, first?: Change[]): Draft {
  const { attempt, notify } = useStudio();
  const owner = useOwner();
  const kept = useKeptWork(owner, JSON.stringify(subject));
  const passing = useState<Work>({ changes: first ?? [] });
  const [work, update] = first ? passing : kept;
  const params = { ...subject, ...work };
  const { data: form, asked, error } = useQuery("record", params);
  // An earlier answer may show the record as it was before a save.
  const answer =
    asked?.changes === work.changes && asked.original === work.original ? form : undefined;
  const pinned = (last: Work) => (answer?.original ? { original: answer.original, ...last } : last);

  // At once, before a keystroke can move the changes that the answer numbers.
  useLayoutEffect(() => {
    if (!answer) return;
    // A dialog knows its part by number, so its record is held still from the start.
    if (!work.original && (first || work.changes.length > 0)) update(pinned);
    // A refused change that cannot be corrected would stop every save.
    const stuck = work.changes.findIndex(
      (_, i) => answer.refusals[i] && !isShown(work.changes, i, answer),
    );
    if (first || stuck < 0) return;
    update((last) => ({ ...last, changes: last.changes.toSpliced(stuck, 1) }));
    notify({ words: `A change was left out. ${answer.refusals[stuck] ?? ""}`, isError: true });
  }, [answer]);

  return {
    form,
    error,
    params,
    isChanged: work.changes.length > 0,
    change: (...changes) =>
      update((last) => ({ ...pinned(last), changes: changes.reduce(withChange, last.changes) })),
    valueOf(part, field) {
      const typed = work.changes[lastSetting(work.changes, part, field.name) ?? -1];
      if (typed?.do !== "set") return { value: field.value, refusal: undefined };
      return {
        value: typed.value,
        refusal: form?.refusals[lastSetting(asked?.changes ?? [], part, field.name) ?? -1],
      };
    },
    async save() {
      const { key } = await attempt("record.save", params);
      // What was typed meanwhile is still to be saved, under the key that the record now has.
      update((last) => {
        const changes = changesSince(work.changes, last.changes);
        if (key === subject.key || changes.length === 0) return { changes };
        const name = JSON.stringify({ type: subject.type, key });
        setDraft(owner, name, JSON.stringify({ changes }));
        setListed(owner, name, true);
        return { changes: [] };
      });
      return key;
    },
    discard: () => update(() => ({ changes: [] })),
    rebase: () => update(({ changes }) => ({ changes })),
  };
}
