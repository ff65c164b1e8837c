// Rising points and confetti. They lie above the cards, and take no clicks.

import type { Box } from "../board/geometry";
import { art, el, prefersStillness } from "../dom";
import type { Words } from "../ui/words";

const CONFETTI = ["#ffd977", "#ff6b81", "#7fd6ff", "#ffffff", "#9dffb8"];

export function risePoints(parent: HTMLElement, points: number, from: Box, words: Words): void {
  if (prefersStillness()) return;
  const text = (points > 0 ? "+" : "") + words.figure(points);
  const node = el(
    "div",
    { class: `rising ${points < 0 ? "lost" : ""}`, "aria-hidden": "true" },
    text,
  );
  node.style.left = `${from.x + from.width / 2}px`;
  // The points start low on the card, so that its rank stays in view.
  node.style.top = `${from.y + from.height * 0.8}px`;
  const frames = [
    { opacity: 0, transform: "translate(-50%, 0) scale(.6)" },
    { opacity: 1, transform: "translate(-50%, -60%) scale(1.1)", offset: 0.2 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, transform: "translate(-50%, -190%)" },
  ];
  parent.appendChild(node).animate(frames, 1000).onfinish = () => node.remove();
}

export function celebrate(parent: HTMLElement): void {
  if (prefersStillness()) return;
  const { clientWidth: width, clientHeight: height } = parent;
  for (let index = 0; index < 56; index++) {
    const piece = el(
      "div",
      { class: "confetti" },
      art(`suit-${"CDHS"[index % 4]}`, "-12 -12 24 24"),
    );
    piece.style.color = CONFETTI[index % CONFETTI.length] ?? "";
    const [x, peak, spin] = [Math.random() * width, Math.random() * 0.6, Math.random() * 900 - 450];
    const start = index % 2 ? 0 : width;
    const at = (across: number, down: number, turn: number) =>
      `translate(${start + (x - start) * across}px, ${down * height}px) rotate(${spin * turn}deg)`;
    const frames = [
      { transform: at(0, 1.05, 0), easing: "cubic-bezier(.1, .7, .4, 1)" },
      { transform: at(0.8, peak, 0.4), offset: 0.35, easing: "cubic-bezier(.5, 0, .9, .6)" },
      { transform: at(1.1, 1.05, 1) },
    ];
    const timing = {
      duration: 2200 + Math.random() * 900,
      delay: index * 14,
      fill: "both" as const,
    };
    parent.appendChild(piece).animate(frames, timing).onfinish = () => piece.remove();
  }
}
