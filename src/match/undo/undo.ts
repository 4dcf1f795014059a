import type { Random } from '../../cards/random';
import type { Engine } from '../../core/engine/engine';
import { engineOf } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import { finish, type Steps } from '../../core/steps';
import type { GameTypes, NoInfer } from '../../core/types';
import { readFunction } from '../../input/untrusted';
import { isSameJson } from '../../input/json';
import { readSettings } from '../../input/settings';
import { rewindMatch } from '../match';
import type { Match } from '../types';
import type { Terms } from './dealer';
import { readStream, readViewers, searchFor } from './redeal';
import type { Search } from './search';
import { walk } from './walk';

/**
 * How many of the unseen cards an undo dealt again.
 *
 * - `'all'`: the deal is a fresh one, of those that the play so far allows.
 * - `'some'`: other cards stay where they were, because the rules have read them or no other place
 *   was found for them.
 * - `'none'`: every card lies as it did. The game is for one player, or no other deal was found.
 *
 * @category Matches
 */
export type Redeal = 'all' | 'some' | 'none';

/**
 * The options of {@link undoMatch}.
 *
 * @category Matches
 */
export interface UndoOptions<T extends GameTypes = GameTypes> {
  /** The players whose views and logs must stay the same, by default all. Leave out the bots. */
  readonly people?: readonly T['player'][] | undefined;
  /** Without it, the new deal is cryptographic. */
  readonly random?: Random | undefined;
  /** Is told, once, how many of the unseen cards were dealt again. To refuse the undo, throw. */
  readonly onRedeal?: ((redeal: Redeal) => void) | undefined;
}

/**
 * Takes moves back. It gives the match as it was after `actionCount` actions, with every card that
 * the `people` had not seen by then dealt again, so that nobody gains by having seen what came next.
 * A game for one player keeps its deal, as every patience does.
 *
 * It stops where {@link rewindMatch} does, and the people's views and logs are the same as after
 * that. The actions that it keeps stay legal. One in which a bot laid a card face down names the card
 * that is there now, so store the whole match again.
 *
 * It is never refused for want of another deal. If the rules have read the unseen cards, it moves
 * those that it can, and tells `onRedeal`. It costs a few replays of the match, and where few deals fit,
 * a search of bounded work.
 *
 * A card that was played and taken back is still known, so between people, ask for consent.
 *
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, startMatch, undoMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state)[0]!);
 * match = undoMatch(game, match, 0, { people: ['jack'] }); // the bots get new hands too
 * ```
 * @throws {@link RulesError} `invalid-options` for a bad count or option, or a spread or wrapped copy of a
 * defined game that has shuffled or repeats cards (use {@link variantOf}); `invalid-state` for a damaged match.
 * @category Matches
 */
export function undoMatch<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
  options?: NoInfer<UndoOptions<T>>,
): Match<T> {
  const engine = engineOf(game);
  const given = readSettings('options', ['people', 'random', 'onRedeal'], options);
  const viewers = readViewers(game, given.people, 'people');
  const random = readStream(given.random);
  if (given.onRedeal !== undefined) readFunction(given.onRedeal, 'onRedeal');
  const { onRedeal } = given as UndoOptions<T>;

  const rewound = rewindMatch(game, match, actionCount);
  const { twin, redeal } = finish(dealAgain(engine, rewound, viewers, random));
  onRedeal?.(redeal);
  return twin;
}

interface Redealt<T extends GameTypes> {
  readonly twin: Match<T>;
  readonly redeal: Redeal;
}

/** The second half of an undo, for a match that has been rewound. The viewers include the spectator. */
export function* dealAgain<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewers: Terms<T>['viewers'],
  random: Random,
): Steps<Redealt<T>> {
  const terms = { viewers, keepsActions: false, random };
  const search = engine.game.players.length > 1 && (yield* searchFor(engine, match, terms));
  if (!search) return { twin: match, redeal: 'none' };
  const fresh = yield* freshDeal(search, match);
  if (fresh) return fresh;
  const walked = yield* walk(search, random);
  let twin = walked?.twin ?? match;
  // However short the walk, what no player has seen can most often be dealt afresh.
  const everyone = readViewers(engine.game, undefined, 'people');
  if (!everyone.every((viewer) => viewers.includes(viewer))) {
    const forEveryone = yield* searchFor(engine, twin, { ...terms, viewers: everyone });
    twin = (forEveryone && (yield* forEveryone.nextTwin(mostFreshDeals))) ?? twin;
  }
  if (liesAlike(twin, match)) return { twin, redeal: 'none' };
  return { twin, redeal: walked?.isThorough ? 'all' : 'some' };
}

/** Where fewer than one in so many fit, a walk is the quicker way. */
const mostFreshDeals = 500;
/** If so many fresh deals in a row are the true one, there is taken to be no other. */
const mostRepeats = 30;

function* freshDeal<T extends GameTypes>(
  search: Search<T>,
  match: Match<T>,
): Steps<Redealt<T> | undefined> {
  let first: Match<T> | undefined;
  let repeats = 0;
  for (;;) {
    const twin = yield* search.nextTwin(mostFreshDeals);
    if (!twin) return undefined;
    // The first stands even if it is the true deal. To rule that out would tell the people something.
    first ??= twin;
    if (!liesAlike(twin, match)) return { twin: first, redeal: 'all' };
    if (++repeats === mostRepeats || search.dealer.groups().length === 0) {
      return { twin: first, redeal: 'none' };
    }
  }
}

function liesAlike<T extends GameTypes>(one: Match<T>, other: Match<T>): boolean {
  const secrets = { shuffleKey: null, pastShuffles: null, memory: null };
  return isSameJson({ ...one.state, ...secrets }, { ...other.state, ...secrets });
}
