import type { Card } from '../cards/card';
import { cardsOtherThan, shuffled } from '../cards/deck';
import { createSecureRandom, type Random, randomKey, readRandom } from '../cards/random';
import { cardsIn } from '../cards/scan';
import { hasCode } from '../core/details';
import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import type { GameTypes, NoInfer, Setup } from '../core/types';
import { isSameJson } from '../input/json';
import { fail } from '../input/rules-error';
import { listOf, oneOf, readOption, wholeNumber } from '../input/schema';
import type { Fields } from '../input/untrusted';
import { admitMatch } from './admit';
import { cardsToldIn } from './named';
import { openingOf, replay } from './replay';
import { cardsReplacedIn, cardsShownIn, type Scene, storyOf, wordsIn } from './story';
import type { Match } from './types';

/**
 * For each player, the cards shown to them since `actionCount` that were hidden in their view at that
 * count, in order. It tells of cards only: resolved commitments and an outcome give something away too.
 * Each list is safe to send to its own player alone.
 *
 * @example
 * ```ts
 * import { advanceMatch, crisisIn4D as game, revealedSince, startMatch } from 'standard-deck-rules';
 *
 * let match = startMatch(game);
 * match = advanceMatch(game, match, game.legalMoves(match.state).find(({ type }) => type === 'discard')!);
 * console.log(revealedSince(game, match, 0)); // the jack has seen his draw, and the others nothing
 * ```
 * @throws {@link RulesError} `invalid-options` unless the count is from 0 to the number of actions
 * so far; `invalid-state` for a damaged match.
 * @category Matches
 */
export function revealedSince<T extends GameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
): Readonly<Record<T['player'], readonly Card[]>> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const count = readOption(wholeNumber(0, admitted.actions.length), actionCount, 'actionCount');
  const revealed = game.players.map((player) => [player, shownTo(engine, admitted, player, count)]);
  return deepFreeze(Object.fromEntries(revealed) as Record<T['player'], Card[]>);
}

function shownTo<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  player: T['player'],
  count: number,
): Card[] {
  const { players } = engine.game;
  const story = storyOf(engine, match, player, count);
  const known = cardsShownIn(story.slice(0, 1), match, players);
  const shown = new Set(known);
  const position = engine.deal(openingOf(engine, match));
  const state = (): T['state'] => engine.close(engine.copy(position));
  match.actions.forEach((action, index) => {
    const [before, after] = [story[index - count], story[index - count + 1]];
    if (before && after) {
      for (const card of cardsShownIn([after], match, players)) shown.add(card);
      if (match.shuffleKey !== undefined) {
        const hidden = cardsOtherThan([...shown], match.deck);
        const step = { state, action, before, after };
        for (const card of cardsToldIn(engine, step, player, hidden)) shown.add(card);
      }
    }
    engine.apply(position, action);
  });
  return [...shown].slice(known.length);
}

/** Decks that the game refuses cost little, and those that change the story a replay for each viewer. */
const mostDecks = 10_000;
const mostChangedStories = 100;

/**
 * The same match for every viewer, with the cards that nobody has seen dealt again, uniformly, and a
 * fresh `shuffleKey` if it has one. After an undo, it makes the next draw unknown once more.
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
 * @throws {@link RulesError} `invalid-options` for a bad `random` or `players`, or for a defined game that has
 * shuffled a pile since its deal or whose rules have read the unseen cards; `invalid-state` for a damaged match.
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
  const stream = random === undefined ? createSecureRandom() : readRandom(random);
  const listed = listOf(oneOf(game.players), game.players.length);
  const kept: readonly T['player'][] =
    players === undefined ? game.players : readOption(listed, players, 'players');
  const opening = openingOf(engine, admitted);
  const dealt = stackingOf(engine.close(engine.deal(opening)));
  if (stackingOf(admitted.state).shuffleCount > dealt.shuffleCount) {
    refuseReshuffle('it has shuffled a pile in play, which a new key would change');
  }
  const storiesOf = (each: Match<T>, viewers = kept): Scene[] =>
    [...viewers, 'spectator'].flatMap((viewer) => storyOf(engine, each, viewer));
  const stories = storiesOf(admitted);
  const others = game.players.filter((player) => !kept.includes(player));
  const named = cardsIn(admitted.actions, game.players);
  const seen = [
    ...cardsShownIn(stories, admitted, game.players),
    ...cardsShownIn(storiesOf(admitted, others), admitted, game.players).filter((card) =>
      named.includes(card),
    ),
  ];
  const key = admitted.shuffleKey === undefined ? {} : { shuffleKey: randomKey(stream) };
  const setup = { ...opening, ...key };

  const redealt = (cards: readonly Card[]): Card[] => {
    const unseen = shuffled(cardsOtherThan(seen, cards), stream);
    return cards.map((card) => (seen.includes(card) ? card : (unseen.pop() as Card)));
  };
  const nextDeck = (): Card[] =>
    dealt.shuffleCount === 0
      ? redealt(opening.deck)
      : deckThatDeals(
          engine,
          { ...setup, deck: shuffled(setup.deck, stream) },
          redealt(dealt.cards),
        );

  for (let decks = 0, changed = 0; decks < mostDecks && changed < mostChangedStories; decks++) {
    const twin = attemptTwin(engine, () => ({ ...setup, deck: nextDeck() }), admitted);
    if (!twin) continue;
    const told = storiesOf(twin);
    if (isSameJson(told, stories)) return twin;
    // A card whose name gave way to another's was shown, and not merely named.
    const at = stories.findIndex((scene, index) => !isSameJson(scene, told[index]));
    seen.push(...cardsReplacedIn(wordsIn(stories[at] as Scene), wordsIn(told[at] as Scene)));
    changed++;
  }
  return refuseReshuffle('its rules have read the cards that nobody has seen');
}

function refuseReshuffle(reason: string): never {
  return fail('invalid-options', `the match cannot be reshuffled: ${reason}`);
}

/** A defined game's cards, pile by pile, and how often it has shuffled. Any other game has not. */
function stackingOf(state: object): { cards: Card[]; shuffleCount: number } {
  const { stack, piles, players, shuffleCount = 0 } = state as Fields;
  return { cards: cardsIn([stack, piles, players]), shuffleCount: shuffleCount as number };
}

/**
 * For a deal that shuffles, a deck that should leave the piles as `wanted`: each card takes the
 * place of the one that a trial deal, with the same key, sent there.
 */
function deckThatDeals<T extends GameTypes>(
  engine: Engine<T>,
  trial: Setup<T>,
  wanted: readonly Card[],
): Card[] {
  const { cards } = stackingOf(engine.close(engine.deal(trial)));
  return trial.deck.map((card) => wanted[cards.indexOf(card)] as Card);
}

/** The same history from another deal, unless the game refuses a deck, an action, or where they lead. */
function attemptTwin<T extends GameTypes>(
  engine: Engine<T>,
  makeSetup: () => Setup<T>,
  history: Match<T>,
): Match<T> | undefined {
  try {
    const twin = replay(engine, makeSetup(), history);
    // A copy is checked afresh, against `isPossible` too.
    engine.admitState({ ...twin.state });
    return twin;
  } catch (error) {
    if (hasCode(error, 'invalid-deck') || hasCode(error, 'invalid-state')) return undefined;
    throw error;
  }
}
