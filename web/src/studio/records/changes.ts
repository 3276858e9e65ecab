import type { Change, PartId } from "../protocol";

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
