import assert from "node:assert/strict";
import { test } from "node:test";
import "./setup";
import { DoubleClicks, DoubleKeys } from "../src/input/double-click";

/** For each click, given as [time, x, repeater], whether it is ignored. */
function ignored(...clicks) {
  const [host, life] = [{}, new AbortController()];
  const doubles = new DoubleClicks(host, (event) => event.repeater, life.signal);
  const results = clicks.map(([time, screenX, repeater]) => {
    for (const type of ["pointerdown", "pointerup"]) {
      const fields = { screenX, screenY: 0, button: 0, pointerId: 1, pointerType: "mouse" };
      const event = Object.assign(new Event(type), fields, {
        repeater,
        composedPath: () => [host],
      });
      window.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
    }
    return doubles.shouldIgnore;
  });
  life.abort();
  return results;
}

test("the second click of a pair is ignored, and a third counts", () => {
  assert.deepEqual(ignored([0, 0], [100, 2], [200, 0]), [false, true, false]);
});

test("a click that is later or elsewhere counts", () => {
  assert.deepEqual(ignored([0, 0], [600, 0], [700, 50]), [false, false, false]);
});

test("quick clicks on the stock all count, but do not spill on to what replaces it", () => {
  assert.deepEqual(ignored([0, 0, "stock"], [100, 0, "stock"], [200, 0]), [false, false, true]);
});

test("a doubled Enter is ignored, and a doubled letter is not", () => {
  const keys = new DoubleKeys();
  const results = ["Enter", "Enter", "d", "d"].map((key, at) =>
    keys.shouldIgnore({ key, timeStamp: 1000 + 50 * at, repeat: false }, undefined),
  );
  assert.deepEqual(results, [false, true, false, false]);
});
