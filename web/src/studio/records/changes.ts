import type { Change, Form, PartId } from "../protocol";

/** After one of these, a field's name or a part's number may mean something else. */
function reshapes(change: Change): boolean {
  return change.do !== "set" || (!change.list && ["type", "kind"].includes(change.field));
}

/** The position of the change that last set a field, unless the record has been reshaped since. */
export function lastSetting(changes: Change[], part: PartId, field: string): number | undefined {
  for (const [i, one] of [...changes.entries()].reverse()) {
    if (
      one.do === "set" &&
      one.field === field &&
      one.list === part.list &&
      one.index === part.index
    )
      return i;
    if (reshapes(one)) break;
  }
  return undefined;
}

/** Typing in a field replaces what was typed there before. */
export function withChange(changes: Change[], change: Change): Change[] {
  const earlier =
    change.do === "set" && !reshapes(change)
      ? lastSetting(changes, change, change.field)
      : undefined;
  return [...changes.filter((_, i) => i !== earlier), change];
}

/** Whether a field of the form still shows a change, so that it can be corrected. */
export function isShown(changes: Change[], position: number, form: Form): boolean {
  const change = changes[position];
  if (change?.do !== "set" || lastSetting(changes, change, change.field) !== position) return false;
  const parts = form.lists.find(({ name }) => name === change.list)?.parts;
  const part = change.list ? parts?.find(({ index }) => index === change.index) : form;
  return part?.fields.some(({ name }) => name === change.field) ?? false;
}

/** The changes made since the `earlier` ones, of which some may have been typed over. */
export function changesSince(earlier: Change[], changes: Change[]): Change[] {
  const texts = earlier.map((one) => JSON.stringify(one));
  let next = 0;
  for (const [i, one] of changes.entries()) {
    next = texts.indexOf(JSON.stringify(one), next) + 1;
    if (next === 0) return changes.slice(i);
  }
  return [];
}
