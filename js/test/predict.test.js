import assert from "node:assert/strict";
import { test } from "node:test";
import { predict } from "../src/board/predict";
import { board, pile, up } from "./setup";

const ids = ({ board }) => board.piles.map(({ cards }) => cards.map(({ id }) => id));
const sent = () => board(pile("a", [0, 0], [up(1), up(2), up(3)]), pile("b", [0, 0], [up(4)]));

test("a move carries the cards above it, and leaves Python's board unchanged", () => {
  const original = sent();
  const predicted = predict(original, [{ kind: "move", card: 2, to: "b" }]);
  assert.deepEqual(ids(predicted), [[1], [4, 2, 3]]);
  assert.deepEqual([...predicted.touched], ["a", "b"]);
  assert.deepEqual(original, sent());
});

test("drawn cards turn over one by one, and have no face until Python sends it", () => {
  const draw = { source: "a", to: "b", cards: 2 };
  const { board } = predict({ ...sent(), draw }, [{ kind: "draw" }]);
  assert.deepEqual(board.piles[1].cards, [up(4), { id: 3 }, { id: 2 }]);
});

test("a pause hides every face at once", () => {
  const { board } = predict(sent(), [{ kind: "hide" }]);
  assert.ok(board.piles.every(({ cards }) => cards.every((card) => !card.face)));
});
