import { findDuplicate } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import { finish } from '../../core/steps';
import type { GameTypes, NoInfer } from '../../core/types';
import { fail } from '../../input/rules-error';
import { admitMatch } from '../admit';
import type { Match } from '../types';
import { readStream, readViewers, searchFor } from './redeal';

/**
 * The same match for every viewer, with the cards that nobody has seen since they were last shuffled
 * dealt again, uniformly, and a fresh `shuffleKey` if it has one.
 * To take moves back, use {@link undoMatch}, which does this too and is never refused.
 *
 * A card that was peeked at stays where it is, and what `lacks` said still holds. The rounds before
 * the last `gather` stay as they were. It costs a few replays of the match. In a defined game it
 * can be refused:
 *
 * - If the rules have read the unseen cards, it tries other deals for a bounded amount of work, and
 *   then gives up.
 * - After a shuffle, or where cards repeat, it must trace the cards. It cannot if the game changes a
 *   pile by hand, or is a spread or wrapped copy. Make a copy with {@link variantOf}.
 * - With `players`, the bots' new hands must allow their past moves. None may be found in a game of
 *   following suit that does not declare voids with `lacks`.
 *
 * @param random - Without it, the new deal is cryptographic.
 * @param players - Those for whom it must stay the same, by default all. List only the people at a table
 * of bots, and the bots' hands are dealt again too, but for the cards that their moves have named.
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, reshuffleMatch, startMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state)[0]!);
 * match = reshuffleMatch(game, match); // the same views and logs, and other cards to come
 * ```
 * @throws {@link RulesError} `invalid-options` for a bad `random` or `players`, or if the rules
 * have read the unseen cards and no other deal is found that they allow; `invalid-state` for a damaged match.
 * @category Matches
 */
export function reshuffleMatch<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  random?: Random,
  players?: readonly T['player'][],
): Match<T> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const terms = {
    random: readStream(random),
    viewers: readViewers(game, players, 'players'),
    keepsActions: true,
  };
  const search = finish(searchFor(engine, admitted, terms));
  if (!search) {
    const cause = findDuplicate(admitted.deck)
      ? 'its deck repeats a card'
      : 'it has shuffled a pile';
    refuse(`${cause}, and its cards cannot be traced`);
  }
  return finish(search.nextTwin()) ?? refuse('its rules have read the cards that nobody has seen');
}

function refuse(reason: string): never {
  return fail('invalid-options', `the match cannot be reshuffled: ${reason}`);
}
