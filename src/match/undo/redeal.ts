import { createSecureRandom, type Random, readRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { Game } from '../../core/game';
import type { Steps } from '../../core/steps';
import type { GameTypes, Viewer } from '../../core/types';
import { planOf } from '../../define/definition/plan';
import { listOf, oneOf, readOption } from '../../input/schema';
import { playingTo } from '../replay';
import type { Match } from '../types';
import type { Terms } from './dealer';
import { dealerByLedger } from './ledger-dealer';
import { checkFollowable } from './scenes';
import { Search } from './search';
import { dealerByViews } from './view-dealer';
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

/** A search for another deal, by the ledger or else by the views, unless neither can follow the cards. */
export function* searchFor<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  terms: Terms<T>,
): Steps<Search<T> | undefined> {
  checkFollowable(engine, match);
  const { viewers } = terms;
  const plan = planOf(engine.internals);
  const byLedger = plan && (yield* dealerByLedger(engine, plan, match, terms));
  const dealer = byLedger ?? (yield* dealerByViews(engine, match, terms));
  if (!dealer) return undefined;
  const watcher = byLedger
    ? watcherOfLedger(engine, plan, viewers)
    : watcherOfViews(engine, viewers);
  const atStart = yield* playingTo(engine, match, dealer.settled?.count ?? 0);
  return new Search(engine, match, dealer, watcher, atStart);
}
