import { createRandom } from '../cards/random';
import type { GameTypes, Setup } from '../core/types';
import { driverFor } from './drivers';
import { examine, type Failure } from './examine';
import { type Change, runsToTryAll, withFewestChanges } from './house-rules';
import type { Inquiry } from './inquiry';
import { play, type Played } from './play';
import { inEarnest, playQuickly } from './quick-games';
import { createScout } from './scout';

// Which games are played, and how many. The budgets count work rather than time.

const usualRuns = 100;
/** With no `runs`, no thorough game starts once this much is on the meter, two are played, and every choice is tried. */
const usualEffort = 40_000;
/** What the quick games may cost. Given `runs`, it is scaled as the work of the thorough games was. */
const quickEffort = 250_000;
const quickRunsForEach = 30;

/** Plays the games that every law examines. */
export function runThoroughly(inquiry: Inquiry): void {
  const { subject, coverage, counts } = inquiry;
  const { runs, seed } = inquiry.settings;
  const fewestRuns = Math.max(2, runsToTryAll(inquiry.choices));
  const scout = createScout(subject, coverage);

  /** Plays and examines the next game, with these changes to the house rules. */
  function tryGame(changed: readonly Change[]): { played: Played; failure: Failure | undefined } {
    const run = counts.runs;
    const deal = (tries: number): Setup<GameTypes> =>
      inquiry.deal(`${seed} ${run} ${tries}`, changed);
    const random = createRandom(`play ${seed} ${run}`);
    // From the second on, every fourth game is the scout's, and the drivers share the others.
    const scouted = run % 4 === 1 ? scout(deal, random) : undefined;
    const driver = scouted?.driver ?? driverFor(subject, run - Math.floor((run + 2) / 4), random);
    const played = play(subject, scouted?.setup ?? deal(0), coverage.watching(driver));
    return { played, failure: inquiry.ifNew(examine(subject, played, random, inquiry.broken)) };
  }

  const isEnough = (): boolean =>
    runs
      ? counts.runs === runs
      : counts.runs >= fewestRuns &&
        (counts.runs >= usualRuns || subject.meter.spent > usualEffort);

  while (!isEnough() && inquiry.isTrusted) {
    const changed = inquiry.changesAt(counts.runs);
    inquiry.check(() => {
      const { played, failure } = tryGame(changed);
      const plainest =
        failure && withFewestChanges(changed, failure, (fewer) => tryGame(fewer).failure);
      return inquiry.failuresOf(played, plainest);
    });
    inquiry.countGame(changed);
  }
}

/**
 * Plays the games that look only for crashes and misuse. Unless `runs` fixes the number of thorough
 * games, one that comes to an unreached ending or type of action becomes one of those too.
 */
export function runQuickly(inquiry: Inquiry): { runs: number; actions: number } {
  const { subject, coverage, broken } = inquiry;
  const { runs, seed } = inquiry.settings;
  const effort = quickEffort * (runs ? subject.meter.spent / usualEffort : 1);
  const mostRuns = quickRunsForEach * (runs ?? usualRuns);
  const counts = { runs: 0, actions: 0 };
  const crashes = new Set(broken);
  let spent = 0;

  function tryGame(run: number): Failure[] {
    // Most people play by the usual rules, so those get a third of the games.
    const changed = run % 3 === 0 ? [] : inquiry.changesAt(run);
    const setup = inquiry.deal(`quick ${seed} ${run}`, changed);
    const random = createRandom(`play quick ${seed} ${run}`);
    const game = playQuickly(subject, setup, run, random);
    counts.actions += game.actions.length;
    spent += game.cost;
    const { breach } = game;
    if (breach ? crashes.has(breach.law) : runs || !coverage.isNew(game)) return [];
    const played = inEarnest(subject, setup, game);
    const failure = inquiry.ifNew(examine(subject, played, random, broken));
    if (breach) {
      crashes.add(breach.law);
      return failure ? [failure] : [];
    }
    inquiry.countGame(changed);
    return inquiry.failuresOf(played, failure);
  }

  while (counts.runs < mostRuns && spent < effort && inquiry.isTrusted) {
    if (!inquiry.check(() => tryGame(counts.runs))) break;
    counts.runs++;
  }
  return counts;
}
