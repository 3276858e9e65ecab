import assert from "node:assert/strict";
import { test } from "node:test";
import type { Change } from "../../src/studio/protocol";
import { changesSince } from "../../src/studio/records/changes";

test("a save leaves only the changes made after it was sent", () => {
  const name = (value: string): Change => ({ do: "set", field: "name", value });
  const remove: Change = { do: "remove", list: "extras", index: 0 };
  assert.deepEqual(changesSince([remove, name("a")], [remove, name("a")]), []);
  assert.deepEqual(changesSince([remove, name("a")], [remove, name("ab")]), [name("ab")]);
  assert.deepEqual(changesSince([remove], [remove, remove]), [remove]);
});
