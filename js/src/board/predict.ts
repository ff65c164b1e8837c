// The table as it will be if Python agrees with the moves that it has not answered yet.

import type { Board, Card, Pile } from "../protocol/messages";

export type Guess =
  | { kind: "move"; card: number; to: string }
  /** Where the card goes is not known yet. */
  | { kind: "lift"; card: number }
  | { kind: "draw" }
  | { kind: "hide" };

export const HIDE: Guess = { kind: "hide" };

export interface Prediction {
  board: Board;
  /** The piles that have changed since Python last said what is legal. */
  touched: Set<string>;
  lifted: Set<number>;
  /** Whether Python's list of legal moves may be out of date. */
  isAhead: boolean;
}

export function predict(sent: Board, guesses: Guess[]): Prediction {
  const piles = sent.piles.map((pile) => ({ ...pile, cards: [...pile.cards] }));
  const named = (id: string) => piles.find((pile) => pile.id === id);
  const touched = new Set<string>();
  const lifted = new Set<number>();

  const carry = (from: Pile, to: Pile, cards: Card[]) => {
    to.cards.push(...cards);
    touched.add(from.id).add(to.id);
  };

  for (const guess of guesses) {
    if (guess.kind === "lift") {
      lifted.add(guess.card);
    } else if (guess.kind === "hide") {
      for (const pile of piles) pile.cards = pile.cards.map(faceDown);
    } else if (guess.kind === "move") {
      const from = piles.find((pile) => indexIn(pile, guess.card) >= 0);
      const to = named(guess.to);
      if (from && to) carry(from, to, from.cards.splice(indexIn(from, guess.card)));
    } else if (sent.draw) {
      const [from, to] = [named(sent.draw.source), named(sent.draw.to)];
      if (from && to) carry(from, to, from.cards.splice(-sent.draw.cards).reverse().map(faceDown));
    }
  }
  return { board: { ...sent, piles }, touched, lifted, isAhead: guesses.length > 0 };
}

const indexIn = (pile: Pile, id: number) => pile.cards.findIndex((card) => card.id === id);
const faceDown = ({ id }: Card): Card => ({ id });
