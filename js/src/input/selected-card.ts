// The card that has been picked up, by a key or by a click, and waits to be put somewhere.

import type { BoardView } from "../board/board";
import type { Spot } from "../board/geometry";
import type { CardMoves } from "./card-moves";

export class SelectedCard {
  private taken?: Spot;

  constructor(
    private readonly view: BoardView,
    private readonly moves: CardMoves,
    private readonly speak: (text: string) => void,
  ) {}

  /** Where it lies, for as long as it is the same card in the same pile, and free to move. */
  get spot(): Spot | undefined {
    const { taken } = this;
    const now = this.view.find(taken?.card?.id);
    const isSame = now && now.pile.id === taken?.pile.id && now.card?.face === taken.card?.face;
    return isSame && this.moves.canMove && this.moves.canGrab(now) ? now : undefined;
  }

  pickUp(spot: Spot): void {
    if (!this.moves.canMove) return;
    this.taken = spot;
    this.speak(
      this.view.words.say("browser.picked_up", { card: this.view.words.cardName(spot.card?.face) }),
    );
    this.draw();
  }

  putBack(): void {
    if (this.release()) this.speak(this.view.words.say("browser.put_back"));
  }

  /** Returns the card that was selected. */
  release(): Spot | undefined {
    const { spot } = this;
    this.taken = undefined;
    this.light();
    return spot;
  }

  draw(): void {
    if (this.spot) this.light();
    else if (this.taken) this.release();
  }

  private light(): void {
    this.view.ring("picked", [this.spot]);
    this.moves.lightTargets(this.spot);
  }
}
