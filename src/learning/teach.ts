import type { Sizes } from '../bots/network';
import { createRandom } from '../cards/random';
import { climb, type AdamState, spansInUse } from './network/adam';
import { createArena } from './network/arena';
import { createTrainable, roomFor, softmax, type Trainable } from './network/trainable';
import { after, field } from './tape';
import type { Work } from './work';

// Proximal policy optimisation: improves a player, or its critic, on one round's tapes.

export interface Lesson {
  readonly seed: string;
  readonly tapes: readonly Float32Array[];
  /** It is changed in place, and given back. */
  readonly adam: AdamState;
  /** How many features of each kind the tapes can name. */
  readonly used: Sizes;
  readonly rate: number;
  readonly batchSize: number;
  /** Brings advantages to a spread of about 1. */
  readonly advantageScale: number;
}

export interface PlayerLesson extends Lesson {
  /** The reward for entropy, which keeps play mixed. */
  readonly bonus: number;
  /** How hard scores are pulled towards zero. */
  readonly anchor: number;
  /** Whether to copy the moves made, whatever came of them. */
  readonly imitates: boolean;
}

export interface Teacher {
  teachPlayer(lesson: PlayerLesson): Work<AdamState>;
  teachCritic(lesson: Lesson): Work<AdamState>;
}

/** The sizes of a player, and of a critic, which takes the secrets where the player takes a move. */
export interface Networks {
  readonly player: Sizes;
  readonly critic: Sizes;
  /** No decision on a tape has more. */
  readonly mostMoves: number;
}

/** A move's chance is not pushed further than this from what it was in play. */
const clip = 0.2;

/** A teacher for lessons whose tapes have at most `room` floats in all. */
export function createTeacher(networks: Networks, room: number): Teacher {
  const { mostMoves } = networks;
  const arena = createArena(
    room + roomFor(networks.player, mostMoves) + roomFor(networks.critic, 1),
  );
  const player = createTrainable(arena, networks.player, mostMoves);
  const critic = createTrainable(arena, networks.critic, 1);
  const tapeStart = arena.take(room).byteOffset / 4;
  const { floats } = arena;
  const read = (place: number): number => floats[place] as number;
  const slopes = new Float64Array(mostMoves);

  function correctPlayer(record: number, lesson: PlayerLesson): void {
    const { bonus, imitates, anchor } = lesson;
    const count = read(record + field.count) | 0;
    const choice = read(record + field.choice) | 0;
    const position = record + field.position;
    const moves = after(floats, position);
    const scores = player.forward(position, moves, count);
    const level = scores[choice] as number;
    const chances = softmax(scores, count);
    const advantage = lesson.advantageScale * read(record + field.advantage);
    const ratio = (chances[choice] as number) / read(record + field.chance);
    const isClipped = advantage > 0 ? ratio > 1 + clip : ratio < 1 - clip;
    const push = imitates ? 1 : isClipped ? 0 : advantage * Math.min(ratio, 3);
    const [crowd, crowdSize] = [read(record + field.crowd), read(record + field.crowdSize)];
    let entropy = 0;
    for (let n = 0; n < count; n++) {
      const chance = chances[n] as number;
      const sharers = n >= crowd && n < crowd + crowdSize ? crowdSize : 1;
      entropy -= chance * (slopes[n] = Math.log(sharers * chance + 1e-12));
    }
    for (let n = 0; n < count; n++) {
      const chance = chances[n] as number;
      const toMix = bonus * chance * ((slopes[n] as number) + entropy);
      // Chances depend only on the gaps between scores. Unanchored, their level drifts, and in a long
      // run grows until rounding swamps the gaps.
      slopes[n] = push * (Number(n === choice) - chance) - toMix - anchor * level * chance;
    }
    player.backward(position, moves, count, slopes);
  }

  function correctCritic(record: number, { advantageScale }: Lesson): void {
    const position = record + field.position;
    const secrets = record + read(record + field.secrets);
    const estimate = critic.forward(position, secrets, 1)[0] as number;
    slopes[0] = advantageScale * (read(record + field.target) - estimate);
    critic.backward(position, secrets, 1, slopes);
  }

  function load(tapes: readonly Float32Array[]): number[] {
    const records: number[] = [];
    let end = tapeStart;
    for (const tape of tapes) {
      floats.set(tape, end);
      for (const stop = end + tape.length; end < stop; end += read(end + field.length) | 0)
        records.push(end);
    }
    return records;
  }

  function* teach<Kind extends Lesson>(
    network: Trainable,
    sizes: Sizes,
    passes: number,
    correct: (record: number, lesson: Kind) => void,
    lesson: Kind,
  ): Work<AdamState> {
    const { adam, rate, batchSize } = lesson;
    const random = createRandom(lesson.seed);
    const records = load(lesson.tapes);
    const spans = spansInUse(sizes, lesson.used);
    const batches = Math.ceil(records.length / batchSize);
    network.weights.set(adam.weights);
    for (let pass = 0; pass < passes; pass++) {
      for (let batch = 0, at = 0; batch < batches; batch++) {
        for (; at < ((batch + 1) * records.length) / batches; at++) {
          const other = at + Math.floor(random() * (records.length - at));
          const record = records[other] as number;
          records[other] = records[at] as number;
          correct((records[at] = record), lesson);
          if (at % 64 === 63) yield;
        }
        climb(network, adam, rate, spans);
        yield;
      }
    }
    adam.weights.set(network.weights);
    return adam;
  }

  return {
    teachPlayer: (lesson) => teach(player, networks.player, 2, correctPlayer, lesson),
    teachCritic: (lesson) => teach(critic, networks.critic, 1, correctCritic, lesson),
  };
}
