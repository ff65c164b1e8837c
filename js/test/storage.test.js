import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserStorage } from "../src/page/storage";

/** Puts a localStorage in place whose values may hold `quota` characters in all. */
function limitStorage(quota) {
  const items = new Map();
  const value = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const after = new Map(items).set(key, text);
      if ([...after.values()].join("").length > quota)
        throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return items;
}

const file = (length) => [0, "x".repeat(length)];

test("a write uses the room that a deletion beside it makes", () => {
  const [items, warnings] = [limitStorage(250), []];
  const storage = new BrowserStorage("/", (phrase) => warnings.push(phrase));
  storage.save({ "games/old.json": file(100), "playing/a/state.json": file(100) });
  storage.save({ "games/old.json": null, "playing/a/state.json": file(200) });
  assert.deepEqual([...items.values()].map(JSON.parse), [file(200)]);
  assert.equal(warnings.at(-1), undefined);
});

test("a write uses the room that an earlier, held deletion makes", () => {
  const [items, warnings] = [limitStorage(400), []];
  const storage = new BrowserStorage("/", (phrase) => warnings.push(phrase));
  storage.save({ "games/old.json": file(100), "playing/a/state.json": file(250) });
  storage.save({ "playing/a/state.json": null, "games/new.json": file(100) });
  storage.save({ "playing/b/state.json": file(200) });
  assert.equal(warnings.at(-1), "page.full");
  storage.save({ "games/old.json": null });
  assert.deepEqual([...items.values()].map(JSON.parse), [file(100), file(200)]);
  assert.equal(warnings.at(-1), undefined);
});
