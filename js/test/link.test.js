import assert from "node:assert/strict";
import { test } from "node:test";
import "./setup";
import { LastSeenRecorder, lastSeen, visitorId } from "../src/protocol/last-seen";
import { Link } from "../src/protocol/link";

/** A link to a stand-in for Python, which answers only when it is told to. */
function connect(context, first = { serial: 1, deal_serial: 1, model: context.name }) {
  const [sent, listeners, life] = [[], {}, new AbortController()];
  let scene = first;
  const model = {
    get: () => scene,
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
    off: () => {},
    send: (message) => sent.push(message),
  };
  const page = { changed: () => {}, msLeft: () => 9000, isShown: () => true };
  const link = new Link(model, page, life.signal);
  link.hello();
  context.after(() => life.abort());
  const answer = (n, more = {}) => {
    const { client } = sent[0];
    scene = {
      ...scene,
      serial: (scene.serial ?? 0) + 1,
      answered: { [client]: n },
      viewers: [client],
    };
    Object.assign(scene, more);
    listeners["change:scene"]();
  };
  return { link, sent, answer, life, page };
}

test("an intent is pending until a scene answers it, and an old scene is ignored", (context) => {
  const { link, sent, answer } = connect(context);
  link.send({ kind: "move", text: "draw" });
  link.send({ kind: "move", text: "QD" });
  answer(2);
  answer(3, { serial: 1 });
  assert.deepEqual(
    link.pending.map(({ intent }) => intent.text),
    ["QD"],
  );
  link.send({ kind: "time_up" });
  assert.deepEqual([sent.at(-1).n, sent.at(-1).last_answered], [4, 2]);
});

test("only a page's first view of a table says that it is returning", (context) => {
  const [first, second] = [connect(context), connect(context)];
  assert.deepEqual([first.sent[0].is_returning, second.sent[0].is_returning], [true, false]);
  first.life.abort();
  second.life.abort();
  assert.deepEqual([first.sent[1].kind, first.sent[1].ms_left], ["bye", 9000]);
  assert.equal(connect(context).sent[0].is_returning, true);
});

test("a view that Python has forgotten says hello again", (context) => {
  const { sent, answer } = connect(context);
  answer(1);
  answer(1, { viewers: ["another"] });
  assert.deepEqual(
    sent.map(({ kind }) => kind),
    ["hello", "hello"],
  );
});

test("a long silence asks Python to stop the clock", (context) => {
  const { link, sent, answer } = connect(context);
  answer(1);
  link.send({ kind: "move", text: "QD" });
  link.pending[0].sentAt -= 20_000;
  link.send({ kind: "time_up" });
  assert.deepEqual([link.health, sent.at(-1).is_hidden], ["silent", true]);
  answer(3);
  assert.deepEqual([link.health, sent.at(-1).is_hidden], ["connected", false]);
});

test("a view that is made before the first scene takes that scene", (context) => {
  const { link, answer } = connect(context, {});
  answer(1);
  assert.deepEqual([link.scene.serial, link.pending], [1, []]);
});

test("a view says once that it is hidden, and hides the cards until Python answers", (context) => {
  const { link, sent, answer, page } = connect(context);
  answer(1);
  for (const isShown of [false, false, true]) {
    page.isShown = () => isShown;
    link.update();
  }
  assert.deepEqual(
    sent.map((intent) => intent.is_hidden),
    [false, true, false],
  );
  assert.deepEqual([sent[1].ms_left, link.pending[0].guess], [9000, { kind: "hide" }]);
});

test("the latest moves are stored, and an old table cannot overwrite a newer record", () => {
  const scene = (n) => ({ game_id: "game", open: true, news: { n } });
  const recorder = new LastSeenRecorder();
  recorder.addMove(scene(1), "QD", 900, true);
  recorder.addMove(scene(2), "draw", 800, true);
  recorder.addMove(scene(2), "5H", 700, false);
  recorder.record(scene(2), 650);
  new LastSeenRecorder().record(scene(1), 999);
  const [{ moves_after, moves, ms_left }] = lastSeen();
  assert.deepEqual([moves_after, moves.flat(), ms_left], [2, ["draw", 800, "5H", 700], 650]);
  assert.equal(visitorId(), visitorId());
});
