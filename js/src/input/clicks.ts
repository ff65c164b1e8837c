// What a click on the board does: it plays a card or, by the player's setting, picks one up.

import type { Spot } from "../board/geometry";
import type { CardMoves } from "./card-moves";
import type { SelectedCard } from "./selected-card";

export class Clicks {
  picksUp = false;
  /** The card that the last click picked up or put back. */
  private toggled?: number;

  constructor(
    private readonly moves: CardMoves,
    private readonly selected: SelectedCard,
  ) {}

  /** `spot` is undefined when the click was on the background. */
  click(spot: Spot | undefined): void {
    const { moves, selected } = this;
    const holding = selected.spot;
    this.toggled = undefined;
    if (!spot) {
      selected.putBack();
    } else if (holding && spot.card?.id === holding.card?.id) {
      this.toggled = spot.card?.id;
      selected.putBack();
    } else if (holding && this.picksUp && this.isAimedAt(holding, spot)) {
      selected.release();
      moves.drop(holding, spot.pile);
    } else if (this.picksUp && moves.canGrab(spot)) {
      this.toggled = spot.card?.id;
      selected.pickUp(spot);
    } else {
      selected.release();
      moves.click(spot);
    }
  }

  /** The second click of a pair. Where the first has only picked a card up, this plays it. */
  clickAgain(spot: Spot): void {
    if (!this.picksUp || !spot.card || spot.card.id !== this.toggled) return;
    this.selected.release();
    this.moves.click(spot);
  }

  /** A click on another movable card selects that card instead, unless the move is legal. */
  private isAimedAt(holding: Spot, spot: Spot): boolean {
    if (spot.pile.target === undefined || spot.pile.id === holding.pile.id) return false;
    return this.moves.mayFit(holding, spot.pile) || !this.moves.canGrab(spot);
  }
}
