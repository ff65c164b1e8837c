// Mouse, pen and touch.

import type { BoardView } from "../board/board";
import type { Spot } from "../board/geometry";
import type { Point } from "../protocol/messages";
import type { CardMoves } from "./card-moves";
import type { Clicks } from "./clicks";
import type { DoubleClicks } from "./double-click";
import type { SelectedCard } from "./selected-card";

const DRAG_PIXELS = 5;
// A hurried click slides a little; it is still a click.
const SLIP = { ms: 220, cardWidths: 0.25 };

interface Grip {
  pointer: number;
  spot: Spot;
  from: Point;
  since: number;
  isDragging: boolean;
}

interface Parts {
  view: BoardView;
  moves: CardMoves;
  selected: SelectedCard;
  clicks: Clicks;
  doubles: DoubleClicks;
}

export function listenToPointer(parts: Parts, signal: AbortSignal): void {
  const { view, moves, selected, clicks, doubles } = parts;
  const { node, cards } = view;
  let grip: Grip | undefined;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => node.addEventListener(name, listener, { signal, passive: false });

  /** The gripped card as it lies now, and where the pointer has taken it. */
  const follow = ({ spot, from }: Grip, event: PointerEvent) => {
    const [x, y] = view.pointOf(event);
    const [dx, dy] = [x - from[0], y - from[1]];
    const carried = { ...spot, x: spot.x + dx, y: spot.y + dy };
    return { now: view.find(spot.card?.id), carried, distance: Math.hypot(dx, dy) };
  };

  const release = () => {
    grip = undefined;
    cards.letGo();
    moves.lightTargets(selected.spot);
  };

  on("pointerdown", (event) => {
    if (event.button !== 0 || grip) return;
    node.focus({ preventScroll: true });
    if (!moves.canMove) return;
    const spot = view.spotUnder(event);
    if (spot) cards.finishDealing();
    if (!spot || spot.pile.draws) {
      if (!doubles.shouldIgnore) clicks.click(spot);
      return;
    }
    const from = view.pointOf(event);
    grip = { pointer: event.pointerId, spot, from, since: event.timeStamp, isDragging: false };
    node.setPointerCapture(event.pointerId);
    if (moves.canGrab(spot) && !selected.spot && !doubles.shouldIgnore) {
      cards.carry(view.runFrom(spot), 0, 0);
      moves.lightTargets(spot);
    }
  });

  on("mousedown", (event) => {
    event.preventDefault(); // or the browser would select text
    node.focus({ preventScroll: true });
  });

  // The browser must make no gesture of this touch. It would scroll from under a card that is
  // still being dealt, and after a flick it would swallow the next tap.
  on("touchstart", (event) => {
    if (grip && moves.canGrab(grip.spot) && event.cancelable) event.preventDefault();
  });

  on("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { now, carried, distance } = follow(grip, event);
    grip.isDragging ||= distance > DRAG_PIXELS;
    if (!now || !moves.canGrab(now) || !moves.canMove || (selected.spot && !grip.isDragging))
      return;
    cards.carry(view.runFrom(now), carried.x - now.x, carried.y - now.y);
    moves.lightTargets(now, moves.pileUnder(now, carried));
  });

  on("pointerup", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { now, carried, distance } = follow(grip, event);
    const hasSlipped =
      event.timeStamp - grip.since < SLIP.ms && distance < SLIP.cardWidths * carried.width;
    const isClick = !grip.isDragging || hasSlipped;
    const { spot } = grip;
    const before = view.prediction;
    release();
    if (!isClick) {
      doubles.forget();
      selected.release();
      const pile = now && moves.canGrab(now) && moves.pileUnder(now, carried);
      if (pile) moves.drop(now, pile);
      // A click on a card that cannot be lifted only says why.
      else if (now && !moves.canGrab(now) && !view.prediction?.isAhead) moves.click(now);
    } else if (doubles.shouldIgnore) {
      if (now) clicks.clickAgain(now);
    } else if (now || !spot.card) {
      clicks.click(now ?? spot);
    }
    if (view.prediction === before) view.draw(); // no move has drawn the cards
  });

  on("lostpointercapture", (event) => {
    if (grip?.pointer !== event.pointerId || event.target !== node) return;
    release();
    view.draw();
  });
}
