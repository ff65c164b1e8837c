// Put into the page before it loads: a link that can be slowed, and counts of what a table leaves.

const probes = { delay: 0, sent: 0, received: 0, timers: new Set(), notes: 0 };
window.probes = probes;
const [setTimer, clearTimer] = [setTimeout.bind(window), clearTimeout.bind(window)];

const inOrder = () => {
  let queue = Promise.resolve();
  let waiting = 0;
  return (deliver) => {
    if (!probes.delay && !waiting) return deliver();
    waiting++;
    const due = probes.delay && new Promise((resolve) => setTimer(resolve, probes.delay));
    queue = queue.then(() => due).then(deliver, deliver).finally(() => waiting--);
  };
};

window.WebSocket = class extends WebSocket {
  #out = inOrder();
  #in = inOrder();

  send(data) {
    probes.sent++;
    this.#out(() => super.send(data));
  }

  set onmessage(listener) {
    super.onmessage = (event) => {
      probes.received++;
      this.#in(() => listener?.(event));
    };
  }
};

window.setTimeout = (ring, ...rest) => {
  if (!new Error().stack.split("\n")[2]?.includes("blob:")) return setTimer(ring, ...rest);
  const timer = setTimer(
    () => {
      probes.timers.delete(timer);
      ring();
    },
    ...rest,
  );
  probes.timers.add(timer);
  return timer;
};

window.clearTimeout = (timer) => {
  probes.timers.delete(timer);
  clearTimer(timer);
};

const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  probes.notes++;
  start.call(this, when);
};

// Where the pointer is, and where it last clicked. No event is kept: it would keep its table alive.
for (const [name, event] of Object.entries({ move: "pointermove", click: "pointerup" })) {
  addEventListener(event, ({ x, y, timeStamp }) => (probes[name] = { x, y, timeStamp }), true);
}
