import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import { randomKey } from '../../cards/random';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { Steps } from '../../core/steps';
import type { GameTypes } from '../../core/types';
import type { Match } from '../types';
import type { Replacement } from './author-words';
import { type Dealer, type Terms, withCards } from './dealer';
import { canFollowByFace, cardsShownIn, scenesOf } from './scenes';

/** Deals again the cards that no view or log has shown, if their faces are enough to follow them by. */
export function* dealerByViews<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  { viewers, keepsActions, random }: Terms<T>,
): Steps<Dealer<T> | undefined> {
  if (!canFollowByFace(match)) return undefined;
  const { players } = engine.game;
  const seen = yield* cardsSeenBy(engine, match, viewers);
  const others = players.filter((player) => !viewers.includes(player));
  const namings = match.actions.flatMap((action, index) => {
    if (!others.includes(action.player)) return [];
    const cards = cardsIn(action, players).filter((card) => !seen.has(card));
    return cards.length > 0 ? { index, action, cards } : [];
  });
  // To name a card that one has never seen is only to guess.
  const known = yield* cardsSeenBy(engine, match, namings.length > 0 ? others : []);
  for (const card of keepsActions ? namings.flatMap(({ cards }) => cards) : []) {
    if (known.has(card)) seen.add(card);
  }

  // A piece is a place in the deck.
  const truth = match.deck;
  let [adopted, latest] = [truth, truth];
  const isUnseen = (piece: number): boolean => !seen.has(truth[piece] as AnyCard);
  const key = match.shuffleKey === undefined ? {} : { shuffleKey: randomKey(random) };
  const setup = { rules: engine.rulesOf(match.state), ...key };
  return {
    cost: 1,
    groups: () => [{ layer: 0, pieces: [...truth.keys()].filter(isUnseen) }],
    propose(part) {
      const free = (part?.pieces ?? [...truth.keys()]).filter(isUnseen);
      const cards = [...(part ? adopted : truth)];
      const mixed = shuffled(
        free.map((piece) => cards[piece] as AnyCard),
        random,
      );
      for (const piece of free) cards[piece] = mixed.pop() as AnyCard;
      latest = cards;

      const renamed = new Map<number, T['action']>();
      for (const { index, action, cards: named } of keepsActions ? [] : namings) {
        const replacements = named
          .filter((card) => known.has(card))
          .map((card): Replacement => [card, cards[truth.indexOf(card)] ?? card]);
        renamed.set(index, withCards(action, replacements));
      }
      return { setup: { ...setup, deck: cards }, renamed };
    },
    adopt() {
      const moved = [...truth.keys()].filter((piece) => latest[piece] !== adopted[piece]);
      adopted = latest;
      return moved;
    },
    keep: ([card]) => void seen.add(card),
  };
}

function* cardsSeenBy<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewers: Terms<T>['viewers'],
): Steps<Set<AnyCard>> {
  const seen = new Set<AnyCard>();
  for (const viewer of viewers) {
    for (const scene of scenesOf(engine, match, viewer)) {
      for (const card of cardsShownIn(scene, match, engine.game.players)) seen.add(card);
      yield;
    }
  }
  return seen;
}
