import type { AnyCard } from '../../cards/card';
import { findDuplicate, shuffled } from '../../cards/deck';
import { randomKey } from '../../cards/random';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes, Setup } from '../../core/types';
import type { Fields } from '../../input/untrusted';
import { openingOf } from '../replay';
import type { Match } from '../types';
import { type Dealer, type Terms, withCards } from './dealer';
import { cardsShownIn, type Replacement, storyOf } from './story';

/** How often a defined game's state has shuffled. Any other game has not. */
function shuffleCountOf(state: object): number {
  return (state as { shuffleCount?: number }).shuffleCount ?? 0;
}

/**
 * Deals again the cards that no view or log has shown, for a game that has no ledger to ask. It cannot
 * follow cards through a shuffle in play, nor tell equal ones apart.
 */
export function dealerByViews<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  { viewers, keepsActions, random }: Terms<T>,
): Dealer<T> | undefined {
  const { players } = engine.game;
  const opening = openingOf(engine, match);
  const dealt = engine.close(engine.deal(opening));
  if (shuffleCountOf(match.state) > shuffleCountOf(dealt) || findDuplicate(match.deck))
    return undefined;

  const seen = cardsSeenBy(engine, match, viewers);
  const others = players.filter((player) => !viewers.includes(player));
  const namings = match.actions.flatMap((action, index) => {
    if (!others.includes(action.player)) return [];
    const cards = cardsIn(action, players).filter((card) => !seen.has(card));
    return cards.length > 0 ? { index, action, cards } : [];
  });
  // To name a card that one has never seen is only to guess.
  const known = cardsSeenBy(engine, match, namings.length > 0 ? others : []);
  for (const card of keepsActions ? namings.flatMap(({ cards }) => cards) : []) {
    if (known.has(card)) seen.add(card);
  }

  const hasShuffled = shuffleCountOf(dealt) > 0;
  // A piece is a place in this list.
  const truth = hasShuffled ? cardsOf(dealt) : match.deck;
  let [adopted, latest] = [truth, truth];
  const isUnseen = (piece: number): boolean => !seen.has(truth[piece] as AnyCard);
  const key = match.shuffleKey === undefined ? {} : { shuffleKey: randomKey(random) };
  const setup = { rules: opening.rules, ...key };
  return {
    cost: 1,
    // A trial deal cannot repeat what the true one showed and then shuffled away.
    forgetsDeal: hasShuffled,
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
      const deck = hasShuffled
        ? deckThatDeals(engine, { ...setup, deck: shuffled(match.deck, random) }, cards)
        : cards;
      return { setup: { ...setup, deck }, renamed };
    },
    adopt() {
      const moved = [...truth.keys()].filter((piece) => latest[piece] !== adopted[piece]);
      adopted = latest;
      return moved;
    },
    keep: ([card]) => void seen.add(card),
  };
}

function cardsSeenBy<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewers: Terms<T>['viewers'],
): Set<AnyCard> {
  const seen = new Set<AnyCard>();
  for (const viewer of viewers) {
    for (const scene of storyOf(engine, match, viewer)) {
      for (const card of cardsShownIn(scene, match, engine.game.players)) seen.add(card);
    }
  }
  return seen;
}

/** A defined game's cards, pile by pile. */
function cardsOf(state: object): AnyCard[] {
  const { stack, piles, players } = state as Fields;
  return cardsIn([stack, piles, players]);
}

/**
 * For a deal that shuffles, a deck that should leave the piles as `wanted`: each card takes the
 * place of the one that a trial deal, with the same key, sent there.
 */
function deckThatDeals<T extends GameTypes>(
  engine: Engine<T>,
  trial: Setup<T>,
  wanted: readonly AnyCard[],
): AnyCard[] {
  const cards = cardsOf(engine.close(engine.deal(trial)));
  return trial.deck.map((card) => wanted[cards.indexOf(card)] as AnyCard);
}
