import { createSecureRandom, type Random, readRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { Game } from '../../core/game';
import type { GameTypes, Viewer } from '../../core/types';
import { planBeneath } from '../../define/plan-beneath';
import { listOf, oneOf, readOption } from '../../input/schema';
import type { Match } from '../types';
import { dealerByLedger } from './by-ledger';
import { dealerByViews } from './by-views';
import type { Terms } from './dealer';
import { Search } from './search';
import { watcherOfLedger, watcherOfViews } from './watchers';

// What `undoMatch` and `reshuffleMatch` share.

export function readStream(random: unknown): Random {
  return random === undefined ? createSecureRandom() : readRandom(random);
}

/** The spectator, and a caller's list of players, which by default has them all. */
export function readViewers<T extends GameTypes>(
  { players }: Game<T>,
  given: unknown,
  what: string,
): Viewer<T>[] {
  const listed = listOf(oneOf(players), players.length);
  return [...(given === undefined ? players : readOption(listed, given, what)), 'spectator'];
}

/** The ways to look for another deal, the best first. There is none if the cards cannot be traced. */
export function* searchesFor<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  terms: Terms<T>,
): Generator<Search<T>, undefined> {
  const { viewers } = terms;
  const plan = planBeneath(engine);
  const byLedger = plan && dealerByLedger(engine, plan, match, terms);
  if (byLedger) {
    const watcher = engine.isDirect
      ? watcherOfLedger(engine, plan, viewers)
      : watcherOfViews(engine, viewers);
    yield new Search(engine, match, byLedger, watcher);
    // A changed game may show cards that its ledger does not.
    if (engine.isDirect) return;
  }
  const byViews = dealerByViews(engine, match, terms);
  if (!byViews) return;
  yield new Search(engine, match, byViews, watcherOfViews(engine, viewers, byViews.forgetsDeal));
}
