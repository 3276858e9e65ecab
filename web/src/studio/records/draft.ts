import { useState } from "react";
import { useStudio } from "../context";
import type { Change, DraftParams, Field, Form, PartId } from "../protocol";
import { useQuery } from "../query";
import { lastSetting, withChange } from "./changes";
import { draftStore } from "./unsaved";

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

/** Unsaved work on a record. With no `first` changes, it is kept in the browser until it is saved or discarded. */
export function useDraft(subject: DraftParams, first?: Change[]): Draft {
  const { state, attempt } = useStudio();
  const store = draftStore(state.account, JSON.stringify(subject));
  const [work, setWork] = useState<Work>(() =>
    first ? { changes: first } : (JSON.parse(store.get() ?? '{"changes":[]}') as Work),
  );
  const params = { ...subject, ...work };
  const { data: form, asked, error } = useQuery("record", params);

  const update = (next: (last: Work) => Work) =>
    setWork((last) => {
      const now = next(last);
      if (!first) store.set(now.changes.length > 0 ? JSON.stringify(now) : undefined);
      return now;
    });

  return {
    form,
    error,
    params,
    isChanged: work.changes.length > 0,
    change: (...changes) =>
      update((last) => ({
        ...(form?.original ? { original: form.original } : {}),
        ...last,
        changes: changes.reduce(withChange, last.changes),
      })),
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
      // What was typed meanwhile is still to be saved.
      const left = (last: Work) => ({
        changes: last.changes.filter((one) => !work.changes.includes(one)),
      });
      if (!first) store.set(undefined);
      update(left);
      return key;
    },
    discard: () => update(() => ({ changes: [] })),
    rebase: () => update(({ changes }) => ({ changes })),
  };
}
