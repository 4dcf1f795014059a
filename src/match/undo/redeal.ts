import { findDuplicate } from '../../cards/deck';
import { createSecureRandom, type Random, readRandom } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import type { Game } from '../../core/game';
import type { AnyGameTypes } from '../../core/types';
import { planBeneath } from '../../define/plan-beneath';
import { listOf, oneOf, readOption } from '../../input/schema';
import type { Match } from '../types';
import { dealerByLedger } from './by-ledger';
import { dealerByViews } from './by-views';
import { findTwin } from './search';
import { watcherOfLedger, watcherOfViews } from './watchers';

export function readStream(random: unknown): Random {
  return random === undefined ? createSecureRandom() : readRandom(random);
}

export function readPlayers<T extends AnyGameTypes>(
  { players }: Game<T>,
  given: unknown,
  what: string,
): readonly T['player'][] {
  if (given === undefined) return players;
  return readOption(listOf(oneOf(players), players.length), given, what);
}

/** The same match for these players and for spectators, with another deal; or why none was found. */
export function redeal<T extends AnyGameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  players: readonly T['player'][],
  random: Random,
): Match<T> | string {
  const viewers = [...players, 'spectator'];
  const plan = planBeneath(engine);
  const byLedger = plan && dealerByLedger(engine, plan, match, viewers, random);
  if (byLedger) {
    const watcher = engine.isDirect
      ? watcherOfLedger(engine, plan, viewers)
      : watcherOfViews(engine, viewers);
    const twin = findTwin(engine, match, byLedger, watcher);
    if (twin) return twin;
    // A changed game may show cards that its ledger does not.
    if (engine.isDirect) return haveRead;
  }
  const byViews = dealerByViews(engine, match, viewers, random);
  if (!byViews) return byLedger ? haveRead : whyUntraced(match);
  const watcher = watcherOfViews(engine, viewers, byViews.forgetsDeal);
  return findTwin(engine, match, byViews, watcher) ?? haveRead;
}

const haveRead = 'its rules have read the cards that nobody has seen';

function whyUntraced({ deck }: Match<AnyGameTypes>): string {
  const cause = findDuplicate(deck) ? 'its deck repeats a card' : 'it has shuffled a pile in play';
  return `${cause}, and its cards cannot be traced`;
}
