import type { Random } from '../cards/random';
import { Sheet } from '../bots/sheet';
import type { Arena } from './network/arena';
import { softmax, type Trainable } from './network/trainable';

/**
 * Experience is a tape of floats. A decision on it is these fields, then lists of features, each led
 * by its length: the position's, one for each move, and the secrets'.
 */
export const field = {
  /** How many moves there were. */
  count: 0,
  /** Which was made, and with what chance. */
  choice: 1,
  chance: 2,
  /** How much better things went than the critic expected, and what it should have expected. */
  advantage: 3,
  target: 4,
  /** How far on the list of secrets is, and the next decision. */
  secrets: 5,
  length: 6,
  /** The first of a crowd of moves that count as one when play is kept mixed, and how many it has. */
  crowd: 7,
  crowdSize: 8,
  /** The position's list. */
  position: 9,
} as const;

/** The place after a list. */
export function after(floats: Float32Array, list: number): number {
  return list + 1 + (floats[list] as number);
}

/** A decision's place on the tape, and what the critic expected to come of it. */
export interface Judged {
  readonly record: number;
  readonly estimate: number;
}

/** Makes a network's decisions, and writes them on a tape. The next one's place is `sheet.length`. */
export class Recorder {
  readonly sheet: Sheet;
  private readonly floats: Float32Array;
  private readonly start: number;

  constructor(arena: Arena, size: number) {
    this.floats = arena.floats;
    this.sheet = new Sheet(arena.floats);
    this.start = this.sheet.length = arena.take(size).byteOffset / 4;
  }

  /** How many floats have been written. */
  get length(): number {
    return this.sheet.length - this.start;
  }

  /**
   * Draws one of `count` moves by the network's scores. `describe` writes the position on the sheet,
   * and gives a function that writes a move.
   */
  decide(
    network: Trainable,
    describe: () => (move: number) => void,
    count: number,
    random: Random,
    sharpness = 1,
  ): number {
    const { sheet, floats } = this;
    const record = sheet.length;
    const position = (sheet.length += field.position);
    const describeMove = this.writeList(describe, undefined);
    for (let move = 0; move < count; move++) this.writeList(describeMove, move);
    const scores = network.forward(position, after(floats, position), count);
    const chances = softmax(scores, count, sharpness);
    let choice = 0;
    for (let rest = random(); choice < count - 1 && (rest -= chances[choice] as number) >= 0;)
      choice++;
    floats[record + field.count] = count;
    floats[record + field.crowdSize] = 0;
    floats[record + field.choice] = choice;
    floats[record + field.chance] = chances[choice] as number;
    return choice;
  }

  /** Notes another move as the one made, for the network to imitate. */
  overrule(record: number, choice: number): void {
    this.floats[record + field.choice] = choice;
  }

  /** Notes that these moves are one crowd. */
  markCrowd(record: number, first: number, size: number): void {
    this.floats[record + field.crowd] = first;
    this.floats[record + field.crowdSize] = size;
  }

  /** Ends the latest decision with what only the critic may know. */
  judge(record: number, critic: Trainable, describeSecrets: () => void): Judged {
    const { sheet, floats } = this;
    const secrets = sheet.length;
    this.writeList(describeSecrets, undefined);
    floats[record + field.secrets] = secrets - record;
    floats[record + field.length] = sheet.length - record;
    return { record, estimate: critic.forward(record + field.position, secrets, 1)[0] as number };
  }

  /**
   * Shares a reward among one player's decisions, by generalised advantage estimation, and gives the
   * sum of the advantages' squares. `reach`, its lambda, is how far to look before trusting the critic.
   */
  credit(decisions: readonly Judged[], reward: number, reach: number): number {
    let [next, advantage, squares] = [reward, 0, 0];
    for (const { record, estimate } of [...decisions].reverse()) {
      advantage = next - estimate + reach * advantage;
      this.floats[record + field.advantage] = advantage;
      this.floats[record + field.target] = estimate + advantage;
      squares += advantage * advantage;
      next = estimate;
    }
    return squares;
  }

  /** Gives the tape so far, and starts a new one. */
  cut(): Float32Array {
    const tape = this.floats.slice(this.start, this.sheet.length);
    this.sheet.length = this.start;
    return tape;
  }

  private writeList<Subject, Result>(
    write: (subject: Subject) => Result,
    subject: Subject,
  ): Result {
    const { sheet } = this;
    const list = sheet.length++;
    sheet.next = 0;
    const result = write(subject);
    this.floats[list] = sheet.length - list - 1;
    return result;
  }
}
