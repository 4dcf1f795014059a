import type { Random } from '../../cards/random';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { AnyGameTypes, GameTypes, NoInfer } from '../../core/types';
import { readFunction } from '../../input/untrusted';
import { readSettings } from '../../input/settings';
import { rewindMatch } from '../match';
import type { Match } from '../types';
import { readPlayers, readStream, redeal } from './redeal';

/**
 * How many of the unseen cards an undo dealt again.
 *
 * @category Matches
 */
export type Redeal = 'all' | 'some' | 'none';

/**
 * The options of {@link undoMatch}.
 *
 * @category Matches
 */
export interface UndoOptions<T extends AnyGameTypes = GameTypes> {
  /** The players whose views and logs must stay the same, by default all. Leave out the bots. */
  readonly people?: readonly T['player'][] | undefined;
  /** Without it, the new deal is cryptographic. */
  readonly random?: Random | undefined;
  /** Is told, once, how many of the unseen cards were dealt again. */
  readonly onRedeal?: ((redeal: Redeal) => void) | undefined;
}

/**
 * The match as it was after `actionCount` actions, with every card that the `people` had not seen by
 * then dealt again. A game for one player keeps its deal.
 *
 * @throws {@link RulesError} `invalid-options` for a bad count or option; `invalid-state` for a damaged match.
 * @category Matches
 */
export function undoMatch<T extends AnyGameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
  options?: NoInfer<UndoOptions<T>>,
): Match<T> {
  const engine = engineOf(game);
  const given = readSettings('options', ['people', 'random', 'onRedeal'], options);
  const people = readPlayers(game, given.people, 'people');
  const random = readStream(given.random);
  if (given.onRedeal !== undefined) readFunction(given.onRedeal, 'onRedeal');
  const { onRedeal } = given as UndoOptions<T>;

  const rewound = rewindMatch(game, match, actionCount);
  const attempts = [
    ['all', people],
    ['some', game.players],
  ] as const;
  for (const [extent, players] of game.players.length > 1 ? attempts : []) {
    const twin = redeal(engine, rewound, players, random);
    if (typeof twin === 'string') continue;
    onRedeal?.(extent);
    return twin;
  }
  onRedeal?.('none');
  return rewound;
}
