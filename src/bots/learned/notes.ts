import type { Sheet } from '../sheet';

// A defined game's features are not known ahead, so each has a key: a hash of what it is about.
// A model lists the keys that it has weights for. They are stored, so no hash here may ever change.

/** A key made from another and a whole number. It has 30 bits, which every engine keeps unboxed. */
export function mix(key: number, part: number): number {
  const sum = (Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + part + 1) | 0;
  return Math.imul(sum ^ (sum >>> 13), 0x297a2d39) >>> 2;
}

export function keyOfText(text: string): number {
  let key = text.length;
  for (let at = 0; at < text.length; at++) key = mix(key, text.charCodeAt(at));
  return key;
}

/** A key for each of the things that can be said of a subject. */
export function topics<Name extends string>(...names: Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name) => [name, keyOfText(name)])) as Record<Name, number>;
}

/** A description stops at this many features. */
export const mostNotes = 768;
/** The table of keys has this many slots, which is several for each key that a model may have. */
const slotCount = 2 ** 14;
export const mostKeys = slotCount / 4;

/** Writes features on a sheet by their keys, and leaves out those that the model has never met. */
export class Notes {
  /** If set, how often each of those was met. */
  unknownFeatures: Map<number, number> | undefined;
  private readonly keys = new Int32Array(slotCount).fill(-1);
  private readonly rows = new Int16Array(slotCount);
  private limit = 0;

  constructor(
    private readonly sheet: Sheet,
    known: readonly number[],
  ) {
    known.forEach((key, row) => {
      const slot = this.slotOf(key);
      this.keys[slot] = key;
      this.rows[slot] = row;
    });
  }

  /** Starts a description at the end of the sheet. */
  begin(): void {
    this.limit = this.sheet.length + 2 * mostNotes;
  }

  /** That, on a topic, a subject is in one case out of several. */
  note(subject: number, topic: number, which: number, amount = 1): void {
    const key = mix(subject ^ topic, which);
    const slot = this.slotOf(key);
    if (this.keys[slot] !== key)
      this.unknownFeatures?.set(key, (this.unknownFeatures.get(key) ?? 0) + 1);
    else if (this.sheet.length < this.limit) this.sheet.mark(this.rows[slot] as number, amount);
  }

  /** A number of any size, as an amount that grows ever more slowly. */
  amount(subject: number, topic: number, value: number): void {
    const size = Math.abs(value);
    const amount = size <= 16 ? value / 8 : Math.sign(value) * Math.min(Math.sqrt(size) / 2, 6);
    if (value !== 0) this.note(subject, topic, -(2 ** 20), amount);
  }

  /** A number as an amount, and as a case: a small one exactly, and a large one by its half octave. */
  number(subject: number, topic: number, value: number): void {
    const size = Math.min(Math.round(Math.abs(value)), 2 ** 15);
    const band = size < 16 ? size : 39 - Math.clz32(size * size);
    this.note(subject, topic, value < 0 ? -band : band);
    this.amount(subject, topic, value);
  }

  private slotOf(key: number): number {
    let slot = key >>> 16;
    while (this.keys[slot] !== key && this.keys[slot] !== -1) slot = (slot + 1) % slotCount;
    return slot;
  }
}
