import assert from "node:assert/strict";
import { test } from "node:test";
import { StoredValue } from "../../src/stored-value";

test("a value that storage refuses lasts as long as the page", () => {
  const full = {
    getItem: () => "old",
    setItem: () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    },
  };
  Object.assign(globalThis, {
    window: { localStorage: full, sessionStorage: full },
    location: { href: "http://localhost/" },
  });
  new StoredValue("localStorage", "draft").set("new");
  assert.equal(new StoredValue("localStorage", "draft").get(), "new");
  assert.equal(new StoredValue("sessionStorage", "draft").get(), "old");
});
