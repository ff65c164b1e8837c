// The few phrases that the browser says by itself, in one table's language.

import { setAttribute } from "../dom";

export class Words {
  private phrases = FROM_PYTHON.words;
  private written = "";
  private readonly labels: (() => void)[] = [];

  /** Without a catalogue, the language is English. */
  use(phrases: Record<string, string> | undefined): void {
    const written = JSON.stringify(phrases) ?? "";
    if (written === this.written) return;
    this.written = written;
    this.phrases = phrases ?? FROM_PYTHON.words;
    for (const label of this.labels) label();
  }

  /** Runs `label` now, and again whenever the language changes. */
  follow(label: () => void): void {
    this.labels.push(label);
    label();
  }

  name(node: Element, key: string): void {
    this.follow(() => setAttribute(node, "aria-label", this.say(key)));
  }

  /** The phrase named `key`, with its blanks filled in. */
  say(key: string, values: Record<string, string | number> = {}): string {
    const phrase = this.phrases[key] ?? key;
    return phrase.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  }

  cardName(face: string | undefined): string {
    if (!face) return this.say("browser.face_down");
    const rank = this.say(`game.rank.${"A23456789TJQK".indexOf(face.charAt(0)) + 1}`);
    return this.say("game.card", { rank, suit: this.say(`game.suit.${face[1]}`) });
  }

  /** Spells out card names, because screen readers mispronounce `10♦`. */
  spellOutCards(text: string): string {
    return text.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank: string, sign: string) =>
      this.cardName(rank.replace("10", "T") + "CDHS"["♣♦♥♠".indexOf(sign)]),
    );
  }

  figure(value: number): string {
    const digits = String(Math.abs(value));
    const isGrouped = digits.length >= Number(this.say("number.fewest_digits_grouped"));
    const sign = isGrouped ? this.say("number.thousands") : "";
    return (value < 0 ? "−" : "") + digits.replace(/\B(?=(\d{3})+$)/g, () => sign);
  }
}
