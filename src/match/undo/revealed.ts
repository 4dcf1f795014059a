import type { AnyCard } from '../../cards/card';
import { cardsLeftBy, cardsOtherThan } from '../../cards/deck';
import type { Engine } from '../../core/engine/engine';
import { engineOf } from '../../core/engine/engine-of';
import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import type { GameTypes, CardIn, NoInfer } from '../../core/types';
import { readOption, wholeNumber } from '../../input/schema';
import { admitMatch } from '../admit';
import { openingOf } from '../replay';
import type { Match } from '../types';
import { cardsToldIn } from './named';
import { type Sightings, sightingsOf } from './sightings';
import { cardsShownIn, type Scene, storyOf } from './story';

/**
 * For each player, the cards shown to them since `actionCount` that were hidden in their view at that
 * count or have been shuffled since, in order, and once for each copy that they can tell from the others.
 * It tells of cards only: resolved commitments and an outcome give something away too.
 * Each list is safe to send to its own player alone.
 *
 * A card that a defined game only names, in `data` or an announcement, is not shown; one that it
 * names because of where it lies is.
 *
 * It costs a few replays of the match for each player.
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
): Readonly<Record<T['player'], readonly CardIn<T>[]>> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const count = readOption(wholeNumber(0, admitted.actions.length), actionCount, 'actionCount');
  const sightings = sightingsOf(engine, admitted, count);
  const revealed = game.players.map((player, seat) => [
    player,
    shownTo(engine, admitted, player, count, sightings[seat] ?? []),
  ]);
  return deepFreeze(Object.fromEntries(revealed) as Record<T['player'], CardIn<T>[]>);
}

/** The ledger's news, and whatever else the views, the log or the author's words have shown. */
function shownTo<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  player: T['player'],
  count: number,
  sightings: readonly Sightings[],
): AnyCard[] {
  const { players } = engine.game;
  // Few steps need their state, so this position catches up only when one does.
  const position = engine.deal(openingOf(engine, match));
  let reached = 0;
  const stateAt = (index: number): T['state'] => {
    for (; reached < index; reached++)
      engine.apply(position, match.actions[reached] as T['action']);
    return engine.close(engine.copy(position));
  };

  const story = storyOf(engine, match, player, count);
  let before = story.next().value as Scene;
  const known = new Set(cardsShownIn(before, match, players));
  const repeated = new Set(match.deck.filter((card, at) => match.deck.indexOf(card) < at));
  const shown: AnyCard[] = [];
  let unshown = [...match.deck];
  const add = (card: AnyCard): void => {
    if (!unshown.includes(card)) return;
    shown.push(card);
    unshown = cardsLeftBy([card], unshown);
  };
  const findHidden = (): AnyCard[] =>
    cardsOtherThan([...cardsOtherThan([...repeated], [...known]), ...shown], match.deck);

  for (let index = count; index < match.actions.length && unshown.length > 0; index++) {
    const after = story.next().value as Scene;
    const { news = [], lost = [] } = sightings[index - count] ?? {};
    news.forEach(add);
    for (const card of cardsShownIn(after, match, players)) {
      if (!known.has(card) && !shown.includes(card)) add(card);
    }
    // Another copy may still be in sight, so only the ledger can tell when a repeated card is news.
    for (const card of lost) if (!repeated.has(card)) known.delete(card);
    if (match.shuffleKey !== undefined) {
      const action = match.actions[index] as T['action'];
      const step = { state: () => stateAt(index), action, before, after };
      cardsToldIn(engine, step, player, findHidden).forEach(add);
    }
    before = after;
  }
  return shown;
}
