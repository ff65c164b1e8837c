// Sounds, made in the browser from a few notes each.

type Note = [hertz: number, startsAt: number, lasts: number];

const TUNES = {
  card: [[190, 0, 0.06]],
  points: [
    [660, 0, 0.09],
    [880, 0.07, 0.14],
  ],
  refusal: [
    [180, 0, 0.1],
    [140, 0.09, 0.16],
  ],
  tick: [[1100, 0, 0.04]],
  win: [523, 659, 784, 1047].map((hertz, index): Note => [hertz, index * 0.11, 0.4]),
} satisfies Record<string, Note[]>;

export class Sound {
  isOn = false;
  private context?: AudioContext;

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => this.context?.close());
  }

  play(tune: keyof typeof TUNES): void {
    if (!this.isOn) return;
    this.context ??= new AudioContext();
    const { context } = this;
    void context.resume();
    for (const [frequency, startsAt, lasts] of TUNES[tune]) {
      const start = context.currentTime + startsAt;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context, { gain: 0.16 });
      volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + lasts);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + lasts);
    }
  }
}
