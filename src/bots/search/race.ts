import { addValue, type Moments, noMoments } from '../statistics';

// Which move gets the next simulated game, and which is to be made. Every move's n-th game is in the
// same world, so a rival is judged by its differences from the leader, in which the luck of the deal
// cancels out. The leader has the most games. A rival takes over by proving better in as many.
//
// Sizes are in deviations of those differences, so that they suit any game.

export interface Entrant {
  /** What each of its games was worth. */
  readonly merits: number[];
  /** Whether the heuristic rates no move above it. Any other needs evidence. */
  readonly isFavourite: boolean;
}

export interface Race<Each extends Entrant> {
  leader(): Each;
  next(): Each;
  record(entrant: Each, merit: number): void;
  /** Takes out the moves that pass a test, but for favourites, and gives the lead back to the first. */
  retire(isOut: (entrant: Each) => boolean): void;
  /** Whether more games are unlikely to find a better move. */
  isSettled(): boolean;
}

/** Moves seldom differ by much, so a lead is shrunk as if by this many games more. */
const priorGames = 8;
/** How much worse a move is expected to be, for the logarithm of its place in the heuristic's order. */
const doubtPerPlace = 0.1;
/** By how many standard errors a move must lead a favourite. */
const caution = 0.5;
/** By how many standard errors a rival may trail, and still get games. */
const optimism = 2;
/** A move that would replace a favourite is tried against it until it is this many ahead. */
const proof = 3;
/** That takes at least this many games. */
export const gamesOfProof = 24;
/** A gain is not worth looking for below this share of the deviation of all results. */
const negligible = 0.03;
/** A rival that has been level in every game so far gets this many. */
const gamesOfTwin = 20;
/** Any other gets this many. */
const fewestGames = 8;
/** So many moves are tried however the heuristic rates them. Later ones must wait their turn. */
const front = 13;

interface Runner<Each> {
  readonly entrant: Each;
  readonly doubt: number;
  /** Its merits less the leader's. */
  gaps: Moments;
  /** Its gaps to each past leader, so that a lead which keeps changing hands costs no more each time. */
  readonly pastGaps: Map<Each, Moments>;
}

/** `entrants` come best guess first, if they are `isOrdered`. */
export function createRace<Each extends Entrant>(
  entrants: readonly Each[],
  isOrdered: boolean,
): Race<Each> {
  let runners = entrants.map((entrant, place): Runner<Each> => {
    const crowd = entrant.isFavourite ? Math.max(1, place / front) : 2 + place;
    const doubt = isOrdered ? doubtPerPlace * Math.log(crowd) : 0;
    return { entrant, doubt, gaps: noMoments(), pastGaps: new Map() };
  });
  const all = noMoments();
  const gamesOf = ({ entrant }: Runner<Each>): number => entrant.merits.length;
  let leader = runners[0] as Runner<Each>;
  let entered = 0;
  let choice: { runner: Runner<Each>; isSettled: boolean } | undefined;

  const spread = (): number => Math.sqrt(all.scatter / Math.max(1, all.count));

  /** How far a rival is ahead, after all doubts, and with this many standard errors added. */
  function leadOf({ entrant, doubt, gaps }: Runner<Each>, errors: number): number {
    const { count, mean, scatter } = gaps;
    if (count >= gamesOfTwin && mean === 0 && scatter === 0) return 0;
    // A few like gaps prove little, so two of the usual size are mixed in.
    const deviation = Math.sqrt((scatter + 2 * spread() ** 2) / (count + 2));
    const weight = count + priorGames;
    const expected = (count * mean + priorGames * (leader.doubt - doubt) * deviation) / weight;
    const burden = caution * (Number(leader.entrant.isFavourite) - Number(entrant.isFavourite));
    return expected + ((errors - burden) * deviation) / Math.sqrt(weight);
  }

  /** Whether a rival has had enough games to be given up. */
  function isTested(rival: Runner<Each>): boolean {
    const games = gamesOf(rival);
    if (rival === runners[0] && !leader.entrant.isFavourite)
      return leadOf(rival, proof) <= negligible * spread();
    return games >= (rival.gaps.mean < 0 ? fewestGames : gamesOfTwin);
  }

  function choose(): NonNullable<typeof choice> {
    const [first, newcomer] = [runners[0] as Runner<Each>, runners[entered]];
    if (!leader.entrant.isFavourite && gamesOf(first) < gamesOfProof)
      return { runner: first, isSettled: false };
    const due = Math.min(front, 2 + all.count / 3) + all.count / (isOrdered ? 40 : 4);
    if (newcomer && entered < due) return { runner: newcomer, isSettled: false };
    let [strongest, highest] = [leader, -Infinity];
    let untested: Runner<Each> | undefined;
    for (let place = 0; place <= entered && place < runners.length; place++) {
      const rival = runners[place] as Runner<Each>;
      if (rival === leader) continue;
      const hope = leadOf(rival, optimism);
      if (hope > highest || (hope === highest && gamesOf(rival) < gamesOf(strongest)))
        [strongest, highest] = [rival, hope];
      const isOwed = rival !== newcomer || entered < front || !isOrdered;
      if (isOwed && !isTested(rival)) untested ??= rival;
    }
    if (highest > negligible * spread()) return { runner: strongest, isSettled: false };
    return { runner: untested ?? strongest, isSettled: !untested };
  }

  function crown(runner: Runner<Each>): void {
    leader = runner;
    for (const each of runners.slice(0, entered)) {
      const { merits } = each.entrant;
      each.gaps = each.pastGaps.get(leader.entrant) ?? noMoments();
      each.pastGaps.set(leader.entrant, each.gaps);
      for (let game = each.gaps.count; game < merits.length; game++)
        addValue(each.gaps, (merits[game] as number) - (leader.entrant.merits[game] as number));
    }
  }

  return {
    leader: () => leader.entrant,
    isSettled: () => runners.length === 1 || (choice ??= choose()).isSettled,
    next() {
      const { runner } = (choice ??= choose());
      return (gamesOf(runner) < gamesOf(leader) ? runner : leader).entrant;
    },
    record(entrant, merit) {
      const runner = runners.find((each) => each.entrant === entrant) as Runner<Each>;
      const game = entrant.merits.push(merit) - 1;
      if (game === 0) entered++;
      choice = undefined;
      addValue(all, merit);
      addValue(runner.gaps, merit - (leader.entrant.merits[game] as number));
      if (runner !== leader && gamesOf(runner) === gamesOf(leader) && leadOf(runner, 0) > 0)
        crown(runner);
    },
    retire(isOut) {
      runners = runners.filter(({ entrant }) => entrant.isFavourite || !isOut(entrant));
      entered = runners.filter((runner) => gamesOf(runner) > 0).length;
      const first = runners[0] as Runner<Each>;
      // The leader must have the most games, so any beyond its own are played again.
      for (const { entrant, pastGaps } of runners) {
        entrant.merits.splice(gamesOf(first));
        pastGaps.clear();
      }
      choice = undefined;
      crown(first);
    },
  };
}
