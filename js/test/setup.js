// The few browser globals that the pure logic needs.

globalThis.FROM_PYTHON = { steps: { down: 12, up: 30, sideways: 24 }, words: {} };
globalThis.Element = Object;
globalThis.window = new EventTarget();
globalThis.addEventListener = window.addEventListener.bind(window);

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
};

export const pile = (id, at, cards, more = {}) => ({ id, name: id, at, cards, ...more });
export const up = (id, face = "AS") => ({ id, face });
export const board = (...piles) => ({ size: [400, 400], piles });
