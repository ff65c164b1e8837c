// Playing by keys: a cursor that the arrows move, and a key for each pile.

import type { BoardView } from "../board/board";
import { type Spot, topOf } from "../board/geometry";
import { spotId } from "../board/spoken-names";
import { setAttribute } from "../dom";
import type { Pile, Point } from "../protocol/messages";
import type { CardMoves } from "./card-moves";
import type { SelectedCard } from "./selected-card";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Keyboard {
  private cursor?: Spot;
  /** The card that was last picked up by the key of its pile. */
  private keyed?: number;

  constructor(
    private readonly view: BoardView,
    private readonly moves: CardMoves,
    private readonly selected: SelectedCard,
  ) {}

  /** Returns whether the key was handled. */
  press(key: string, isOnBoard: boolean): boolean {
    const { cursor } = this;
    const arrow = ARROWS[key];
    if (key === "Escape" && this.selected.spot) {
      this.selected.putBack();
    } else if (arrow && isOnBoard) {
      this.cursor = (cursor && this.nearest(cursor, arrow)) ?? cursor;
    } else if ((key === "Enter" || key === " ") && isOnBoard && cursor) {
      this.actOn(cursor, key === " ");
    } else if (!this.pressPileKey(key.toLowerCase())) {
      return false;
    }
    this.view.cards.finishDealing();
    this.draw();
    return true;
  }

  /** The pile that a key would draw from, if any. */
  drawsFrom(key: string): Pile | undefined {
    const isOnCursor = key === "Enter" || key === " ";
    const spot = isOnCursor ? this.cursor : this.spotFor(key.toLowerCase());
    return spot?.pile.draws ? spot.pile : undefined;
  }

  /** Keeps the cursor on a card or a pile after the cards have moved. */
  draw(): void {
    const { layout } = this.view;
    const stops = this.stops();
    const old = this.cursor;
    const isSame = (spot: Spot) => old && spot.pile.id === old.pile.id && spot.index === old.index;
    const top = old && layout && topOf(layout, old.pile.id);
    const staysPut = old?.pile.fan === "down" ? stops.find(isSame) : undefined;
    this.cursor = staysPut ?? top ?? (old && this.nearest(old)) ?? stops[0];
    this.view.ring("cursor", [this.cursor]);
    setAttribute(this.view.node, "aria-activedescendant", this.cursor && spotId(this.cursor));
  }

  private stops(): Spot[] {
    const isTop = (spot: Spot) => spot.index === spot.pile.cards.length - 1;
    const spots = this.view.layout?.spots ?? [];
    return spots.filter((spot) => isTop(spot) || (spot.pile.fan === "down" && spot.card?.face));
  }

  private nearest(from: Spot, direction?: Point): Spot | undefined {
    const cost = (spot: Spot) => {
      const [dx, dy] = [spot.x - from.x, spot.y - from.y];
      if (!direction) return Math.hypot(dx, dy);
      const along = dx * direction[0] + dy * direction[1];
      const aside = Math.abs(dx * direction[1] + dy * direction[0]);
      // Left and Right go to the neighbouring column, whatever its length.
      // Up and Down never do.
      const bothFans = spot.pile.fan === "down" && from.pile.fan === "down";
      if (bothFans && direction[1] && aside > from.width / 2) return Infinity;
      return along > 0 ? along + aside * (bothFans && direction[0] ? 0.1 : 3) : Infinity;
    };
    const reachable = this.stops().filter((spot) => cost(spot) < Infinity);
    return reachable.sort((a, b) => cost(a) - cost(b))[0];
  }

  private actOn(spot: Spot, picksUp: boolean): void {
    const selected = this.selected.spot;
    if (selected?.pile.id === spot.pile.id) {
      this.selected.putBack();
    } else if (selected && !spot.pile.draws) {
      this.selected.release();
      this.moves.drop(selected, spot.pile);
    } else if (picksUp && this.moves.canGrab(spot)) {
      this.pickUp(spot, false);
    } else {
      this.selected.release();
      this.moves.click(spot);
    }
  }

  private pickUp(spot: Spot, byPileKey: boolean): void {
    this.keyed = byPileKey ? spot.card?.id : undefined;
    this.selected.pickUp(spot);
  }

  private spotFor(key: string): Spot | undefined {
    const lifted = this.view.prediction?.lifted;
    const isWaiting = ({ card }: Spot) => card && lifted?.has(card.id);
    return this.stops().findLast((stop) => stop.pile.key === key && !isWaiting(stop));
  }

  private pressPileKey(key: string): boolean {
    const spot = this.spotFor(key);
    if (!spot) return false;
    this.cursor = spot;
    const selected = this.selected.spot;
    if (selected && !spot.pile.draws) this.putDown(selected, spot);
    else if (spot.pile.fan && this.moves.canGrab(spot)) this.pickUp(spot, true);
    else if (spot.pile.target === undefined) this.actOn(spot, false);
    return true;
  }

  /** A pile's key stands for whichever of its cards can make the move. */
  private putDown(selected: Spot, on: Spot): void {
    const inPile = this.stops().filter((spot) => spot.pile.id === selected.pile.id);
    const choices = this.keyed === selected.card?.id ? inPile.reverse() : [selected];
    this.selected.release();
    if (on.pile.id === selected.pile.id) {
      this.moves.click(choices.find((spot) => spot.card?.click) ?? selected);
    } else {
      // The deepest card is chosen, so that a whole run moves to an empty column.
      const legal = choices.findLast((spot) => this.moves.legalDestination(spot, on.pile));
      this.moves.drop(legal ?? selected, on.pile);
    }
  }
}
