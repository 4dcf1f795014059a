import { shuffled } from '../../cards/deck';
import { type Random, randomIndex } from '../../cards/random';

// Sharing cards out among bins, each card to one that it may go to, with every way equally likely.
// Cards and bins are numbered from 0.

export interface Puzzle {
  /** How many cards each bin takes. */
  readonly sizes: readonly number[];
  /** For each card, the bins that it may go to. */
  readonly options: readonly (readonly number[])[];
  /** For each card, its bin in one solution. */
  readonly solution: readonly number[];
}

/** Gives the cards of each bin, in no particular order. */
export type Sharer = (random: Random) => number[][];

/** The largest table of chances that is worth working out. */
const mostCases = 2 ** 17;

export function createSharer(puzzle: Puzzle): Sharer {
  return byCounting(puzzle) ?? byWandering(puzzle);
}

/**
 * Exactly even. Each card that cannot go everywhere picks a bin in proportion to the ways that then
 * remain, which depend only on how full the bins are. The rest fill the gaps.
 */
function byCounting({ sizes, options }: Puzzle): Sharer | undefined {
  const cards = [...options.keys()];
  const picky = cards.filter((card) => (options[card] as number[]).length < sizes.length);
  const easy = cards.filter((card) => options[card]?.length === sizes.length);
  // A case is how many picky cards each bin has, as the digits of one number.
  let cases = 1;
  const steps = sizes.map((size, bin) => {
    const step = cases;
    cases *= 1 + Math.min(size, picky.filter((card) => options[card]?.includes(bin)).length);
    return step;
  });
  if (cases > mostCases) return undefined;
  const chances = new Float64Array(cases).fill(-1);

  /** The odds on a bin for the picky card at `next`. */
  function odds(next: number, at: number, room: number[], bin: number): number {
    const places = room[bin] as number;
    if (places === 0) return 0;
    room[bin] = places - 1;
    const chance = chanceOfFit(next + 1, at + (steps[bin] as number), room);
    room[bin] = places;
    return places * chance;
  }

  /** The chance that the picky cards from `next` on, thrown into the room left, all land lawfully. */
  function chanceOfFit(next: number, at: number, room: number[]): number {
    if (next === picky.length) return 1;
    if (chances[at] === -1) {
      let sum = 0;
      for (const bin of options[picky[next] as number] as number[])
        sum += odds(next, at, room, bin);
      chances[at] = sum / (cards.length - next);
    }
    return chances[at] as number;
  }

  return (random) => {
    const room = [...sizes];
    const shares = sizes.map((): number[] => []);
    let at = 0;
    picky.forEach((card, next) => {
      const total = chanceOfFit(next, at, room) * (cards.length - next);
      let rest = (total * randomIndex(2 ** 32, random)) / 2 ** 32;
      let chosen = 0;
      for (const bin of options[card] as number[]) {
        const weight = odds(next, at, room, bin);
        if (weight > 0) chosen = bin;
        if ((rest -= weight) < 0) break;
      }
      shares[chosen]?.push(card);
      room[chosen] = (room[chosen] as number) - 1;
      at += steps[chosen] as number;
    });
    const rest = shuffled(easy, random);
    return shares.map((share, bin) => share.concat(rest.splice(0, room[bin])));
  };
}

/** Each trip moves about as many cards as there are, so after these hardly a trace of the start is left. */
const trips = 24;
/** For each card, how many steps a trip may take before it is called off. */
const patience = 100;

/**
 * All but even, where there are too many cases to count. A trip lifts one card, and drops it on any
 * place that it may take, lifting the card there, until the gap is filled (Broder's chain). A trip
 * is as likely as its reverse, so the walk favours no solution.
 */
function byWandering({ sizes, options, solution }: Puzzle): Sharer {
  const count = solution.length;
  const mayGo = options.map((bins) => sizes.map((_, bin) => bins.includes(bin)));
  return (random) => {
    // Place `n` belongs to the bin that card `n` starts in.
    let places = [...solution.keys()];
    for (let trip = 0; trip < trips; trip++) {
      const tried = places.slice();
      const gap = randomIndex(count, random);
      let lifted = tried[gap] as number;
      for (let step = 0; step < patience * count; step++) {
        const place = randomIndex(count, random);
        if (!mayGo[lifted]?.[solution[place] as number]) continue;
        const next = tried[place] as number;
        tried[place] = lifted;
        lifted = next;
        if (place !== gap) continue;
        places = tried;
        break;
      }
    }
    return sizes.map((_, bin) => places.filter((_card, place) => solution[place] === bin));
  };
}
