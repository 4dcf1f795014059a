import type { AnyCard } from '../../cards/card';
import { cardsOtherThan } from '../../cards/deck';
import type { Engine } from '../../core/engine/engine';
import { engineOf } from '../../core/engine/engine-of';
import { deepFreeze } from '../../core/freeze';
import type { Game } from '../../core/game';
import type { AnyGameTypes, CardIn, NoInfer } from '../../core/types';
import { planBeneath } from '../../define/plan-beneath';
import { piecesShown } from '../../define/trace';
import { readOption, wholeNumber } from '../../input/schema';
import { admitMatch } from '../admit';
import { openingOf } from '../replay';
import type { Match } from '../types';
import { Acquaintance } from './acquaintance';
import { cardsToldIn } from './named';
import { cardsShownIn, type Scene, storyOf } from './story';
import { traceMatch } from './traced';

/**
 * For each player, the cards shown to them since `actionCount` that were hidden in their view at that
 * count or have been shuffled since, in order, and once for each copy that they can tell from the others.
 * It tells of cards only: resolved commitments and an outcome give something away too.
 * Each list is safe to send to its own player alone.
 *
 * A card that a defined game only names, in `data` or an announcement, is not shown; one that it
 * names because of where it lies is.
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
export function revealedSince<T extends AnyGameTypes>(
  game: Game<T>,
  match: NoInfer<Match<T>>,
  actionCount: number,
): Readonly<Record<T['player'], readonly CardIn<T>[]>> {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const count = readOption(wholeNumber(0, admitted.actions.length), actionCount, 'actionCount');
  const revealed = game.players.map((player) => [player, shownTo(engine, admitted, player, count)]);
  return deepFreeze(Object.fromEntries(revealed) as Record<T['player'], CardIn<T>[]>);
}

/** What the ledger says of one action. */
interface Sightings {
  /** The cards that it showed a player, which were news to them. */
  readonly news: AnyCard[];
  /** The cards that it shuffled, and did not show them afterwards. */
  readonly lost: Set<AnyCard>;
}

/** The sightings in each action from `count` on, if the match's cards can be traced. */
function sightingsOf<T extends AnyGameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  player: T['player'],
  count: number,
): Sightings[] {
  const plan = planBeneath(engine);
  if (!plan) return [];
  const all: Sightings[] = [];
  let met: Acquaintance | undefined;
  const isTraced = traceMatch(engine, plan, match, {
    onAction(_, index, piles) {
      if (index === count) met = new Acquaintance(plan, match.deck, player, piles);
      if (index >= count) all.push({ news: [], lost: new Set() });
    },
    onEntry(entry, pieces, piles) {
      const latest = all[all.length - 1];
      if (!latest || !met) return;
      latest.news.push(...met.hear(entry, pieces, piles));
      const cardOf = (piece: number): AnyCard => match.deck[piece] as AnyCard;
      if (entry.type === 'shuffled') for (const piece of pieces) latest.lost.add(cardOf(piece));
      for (const piece of piecesShown(plan, entry, pieces, [player]))
        latest.lost.delete(cardOf(piece));
    },
  });
  return isTraced ? all : [];
}

/** The ledger's news, and whatever else the views, the log or the author's words have shown. */
function shownTo<T extends AnyGameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  player: T['player'],
  count: number,
): AnyCard[] {
  const { players } = engine.game;
  const sightings = sightingsOf(engine, match, player, count);
  const position = engine.deal(openingOf(engine, match));
  for (const action of match.actions.slice(0, count)) engine.apply(position, action);
  const state = (): T['state'] => engine.close(engine.copy(position));

  const story = storyOf(engine, match, player, count);
  let before = story.next().value as Scene;
  const known = new Set(cardsShownIn(before, match, players));
  const repeated = new Set(match.deck.filter((card, at) => match.deck.indexOf(card) < at));
  const shown: AnyCard[] = [];
  const note = (cards: readonly AnyCard[]): void => {
    for (const card of cards) {
      if (!known.has(card) && !shown.includes(card)) shown.push(card);
    }
  };
  match.actions.slice(count).forEach((action, index) => {
    const after = story.next().value as Scene;
    shown.push(...(sightings[index]?.news ?? []));
    note(cardsShownIn(after, match, players));
    // Another copy may still be in sight, so only the ledger can tell when a repeated card is news.
    for (const card of sightings[index]?.lost ?? []) if (!repeated.has(card)) known.delete(card);
    if (match.shuffleKey !== undefined) {
      const hidden = cardsOtherThan(
        [...cardsOtherThan([...repeated], [...known]), ...shown],
        match.deck,
      );
      shown.push(...cardsToldIn(engine, { state, action, before, after }, player, hidden));
    }
    engine.apply(position, action);
    before = after;
  });
  return shown;
}
