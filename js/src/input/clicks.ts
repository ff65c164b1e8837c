// What a click on the board does: it plays a card or, by the player's setting, picks one up.

import type { Spot } from "../board/geometry";
import type { Hand } from "./card-moves";
import type { Held } from "./selected-card";

export class Clicks {
  picksUp = false;
  /** The card that the last click picked up or put back. */
  private toggled?: number;

  constructor(
    private readonly hand: Hand,
    private readonly held: Held,
  ) {}

  /** With no spot, the click was on the cloth. */
  click(spot: Spot | undefined): void {
    const { hand, held } = this;
    const holding = held.spot;
    this.toggled = undefined;
    if (!spot) {
      held.putBack();
    } else if (holding && spot.card?.id === holding.card?.id) {
      this.toggled = spot.card?.id;
      held.putBack();
    } else if (holding && this.picksUp && this.isAimedAt(holding, spot)) {
      held.release();
      hand.drop(holding, spot.pile);
    } else if (this.picksUp && hand.canGrab(spot)) {
      this.toggled = spot.card?.id;
      held.pickUp(spot);
    } else {
      held.release();
      hand.click(spot);
    }
  }

  /** The second click of a pair. Where the first has only picked a card up, this plays it. */
  clickAgain(spot: Spot): void {
    if (!this.picksUp || !spot.card || spot.card.id !== this.toggled) return;
    this.held.release();
    this.hand.click(spot);
  }

  /** A click on a card that could itself be picked up is a change of mind, unless the move fits. */
  private isAimedAt(holding: Spot, spot: Spot): boolean {
    if (spot.pile.target === undefined || spot.pile.id === holding.pile.id) return false;
    return this.hand.mayFit(holding, spot.pile) || !this.hand.canGrab(spot);
  }
}
