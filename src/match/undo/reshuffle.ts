import { findDuplicate } from '../../cards/deck';
import { createSecureRandom, type Random, readRandom } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { AnyGameTypes, NoInfer } from '../../core/types';
import { planBeneath } from '../../define/plan-beneath';
import { fail } from '../../input/rules-error';
import { listOf, oneOf, readOption } from '../../input/schema';
import { admitMatch } from '../admit';
import type { Match } from '../types';
import { dealerByLedger } from './by-ledger';
import { dealerByViews } from './by-views';
import { findTwin } from './search';
import { watcherOfLedger, watcherOfViews } from './watchers';

/**
 * The same match for every viewer, with the cards that nobody has seen since they were last shuffled
 * dealt again, uniformly, and a fresh `shuffleKey` if it has one.
 * After an undo, it makes the next draw unknown once more.
 *
 * A card that was peeked at stays where it is, and what `lacks` said still holds. The rounds before
 * the last `gather` stay as they were. It costs a few replays of the match. In a defined game it
 * can be refused:
 *
 * - If the rules have read the unseen cards, it tries other deals for a bounded amount of work, and
 *   then gives up.
 * - After a shuffle in play, it must trace the cards. It cannot if the game changes a pile by hand,
 *   or is wrapped so that it plays otherwise than its definition or has its own `defaultRules`.
 *   Such a game is always refused if it repeats cards.
 * - With `players`, the bots' new hands must allow their past moves. None may be found in a game of
 *   following suit that does not declare voids with `lacks`.
 *
 * @param random - Without it, the new deal is cryptographic.
 * @param players - Those for whom it must stay the same, by default all. List only the people at a table
 * of bots, and the bots' hands are dealt again too, but for the cards that their moves have named.
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, reshuffleMatch, rewindMatch, startMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state)[0]!);
 * match = reshuffleMatch(game, rewindMatch(game, match, 0));
 * ```
 * @throws {@link RulesError} `invalid-options` for a bad `random` or `players`, or if the rules
 * have read the unseen cards and no other deal is found that they allow; `invalid-state` for a damaged match.
 * @category Matches
 */
export function reshuffleMatch<T extends AnyGameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  random?: Random,
  players?: readonly T['player'][],
): Match<T> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const stream = random === undefined ? createSecureRandom() : readRandom(random);
  const listed = listOf(oneOf(game.players), game.players.length);
  const kept: readonly T['player'][] =
    players === undefined ? game.players : readOption(listed, players, 'players');
  const viewers = [...kept, 'spectator'];

  const plan = planBeneath(engine);
  const byLedger = plan && dealerByLedger(engine, plan, admitted, viewers, stream);
  if (byLedger) {
    const watcher = engine.isDirect
      ? watcherOfLedger(engine, plan, viewers)
      : watcherOfViews(engine, viewers);
    const twin = findTwin(engine, admitted, byLedger, watcher);
    if (twin) return twin;
    // A changed game may show cards that its ledger does not.
    if (engine.isDirect) refuse(haveRead);
  }
  const byViews =
    dealerByViews(engine, admitted, viewers, stream) ??
    refuse(byLedger ? haveRead : whyUntraced(admitted));
  const watcher = watcherOfViews(engine, viewers, byViews.forgetsDeal);
  return findTwin(engine, admitted, byViews, watcher) ?? refuse(haveRead);
}

const haveRead = 'its rules have read the cards that nobody has seen';

function whyUntraced({ deck }: Match<AnyGameTypes>): string {
  const cause = findDuplicate(deck) ? 'its deck repeats a card' : 'it has shuffled a pile in play';
  return `${cause}, and its cards cannot be traced`;
}

function refuse(reason: string): never {
  return fail('invalid-options', `the match cannot be reshuffled: ${reason}`);
}
