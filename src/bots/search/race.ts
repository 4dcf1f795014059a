import { addValue, noMoments } from '../statistics';

// Which move gets the next simulated game. Every move's n-th game is in the same world, so that the
// luck of the deal cancels out. The leader has the most games; a rival is judged against it on the
// worlds that both have played, and takes over by doing better in as many.

export interface Entrant {
  /** `totals[n]` is what its first `n` games were worth. */
  readonly totals: number[];
  /** Whether the heuristic thought it worth a search. Any other gets just enough games for a value. */
  readonly isContender: boolean;
}

export interface Race<Each extends Entrant> {
  next(): Each;
  record(entrant: Each, worth: number): void;
}

/** How many deviations behind the leader a contender may be, and still get games. */
const optimism = 2;
/** The others wait this many games, and then get about this share of them. */
const headStart = 500;
const othersShare = 1 / 8;

export function gamesOf({ totals }: Entrant): number {
  return totals.length - 1;
}

function meanOf(entrant: Entrant, games = gamesOf(entrant)): number {
  return (entrant.totals[games] as number) / games;
}

/** `entrants` come best guess first, and one more contender joins after each `gamesPerEntry`. */
export function createRace<Each extends Entrant>(
  entrants: readonly Each[],
  gamesPerEntry: number,
): Race<Each> {
  const all = noMoments();
  const contenders = entrants.filter(({ isContender }) => isContender);
  const others = entrants.filter(({ isContender }) => !isContender);
  let leader = contenders[0] as Each;

  function strongestRival(): Each | undefined {
    const deviation = Math.sqrt(all.scatter / all.count);
    let strongest: Each | undefined;
    let highest = -Infinity;
    for (const rival of entrants) {
      const games = gamesOf(rival);
      if (rival === leader || games === 0) continue;
      // A mean above the leader's must be borne out or brought down, or the list would mislead.
      if (games < gamesOf(leader) && meanOf(rival) > meanOf(leader)) return rival;
      const lead = meanOf(rival) - meanOf(leader, games);
      const hope = lead + (rival.isContender ? (optimism * deviation) / Math.sqrt(games) : 0);
      if (hope > highest || (hope === highest && games < gamesOf(strongest as Each))) {
        [strongest, highest] = [rival, hope];
      }
    }
    return strongest;
  }

  function newcomer(): Each | undefined {
    const entered = 2 + Math.floor(all.count / gamesPerEntry);
    const due = ((all.count - headStart) * othersShare) / others.length;
    return (
      contenders.find((each, place) => place < entered && gamesOf(each) === 0) ??
      others.find((each) => gamesOf(each) < due)
    );
  }

  return {
    next() {
      const rival = newcomer() ?? strongestRival();
      return rival && gamesOf(rival) < gamesOf(leader) ? rival : leader;
    },
    record(entrant, worth) {
      addValue(all, worth);
      entrant.totals.push((entrant.totals[gamesOf(entrant)] as number) + worth);
      if (gamesOf(entrant) === gamesOf(leader) && meanOf(entrant) > meanOf(leader))
        leader = entrant;
    },
  };
}
