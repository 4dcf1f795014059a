import type { AnyCard } from '../../cards/card';
import { cardsOtherThan, findDuplicate, shuffled } from '../../cards/deck';
import { type Random, randomKey } from '../../cards/random';
import { cardsIn } from '../../cards/scan';
import type { Engine } from '../../core/engine/engine';
import type { AnyGameTypes, Setup, Viewer } from '../../core/types';
import type { Fields } from '../../input/untrusted';
import { openingOf } from '../replay';
import type { Match } from '../types';
import type { Dealer } from './search';
import { cardsShownIn, storyOf } from './story';

/** How often a defined game's state has shuffled. Any other game has not. */
function shuffleCountOf(state: object): number {
  return (state as { shuffleCount?: number }).shuffleCount ?? 0;
}

/**
 * Deals again the cards that no view or log has shown, for a game that has no ledger to ask. It cannot
 * follow cards through a shuffle in play, nor tell equal ones apart.
 */
export function dealerByViews<T extends AnyGameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  viewers: readonly Viewer<T>[],
  random: Random,
): Dealer<T> | undefined {
  const { players } = engine.game;
  const opening = openingOf(engine, match);
  const dealt = engine.close(engine.deal(opening));
  if (shuffleCountOf(match.state) > shuffleCountOf(dealt) || findDuplicate(match.deck))
    return undefined;

  const named = cardsIn(match.actions, players);
  const seen = new Set<AnyCard>();
  for (const viewer of new Set([...viewers, ...players])) {
    for (const scene of storyOf(engine, match, viewer)) {
      for (const card of cardsShownIn(scene, match, players)) {
        if (viewers.includes(viewer) || named.includes(card)) seen.add(card);
      }
    }
  }
  const redealt = (cards: readonly AnyCard[]): AnyCard[] => {
    const unseen = shuffled(cardsOtherThan([...seen], cards), random);
    return cards.map((card) => (seen.has(card) ? card : (unseen.pop() as AnyCard)));
  };
  const key = match.shuffleKey === undefined ? {} : { shuffleKey: randomKey(random) };
  const setup = { rules: opening.rules, ...key };
  const nextDeck = (): AnyCard[] =>
    shuffleCountOf(dealt) === 0
      ? redealt(match.deck)
      : deckThatDeals(
          engine,
          { ...setup, deck: shuffled(match.deck, random) },
          redealt(cardsOf(dealt)),
        );
  return {
    cost: 1,
    // A trial deal cannot repeat what the true one showed and then shuffled away.
    forgetsDeal: shuffleCountOf(dealt) > 0,
    propose: () => ({ ...setup, deck: nextDeck() }),
    keep: ([card]) => void seen.add(card),
  };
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
function deckThatDeals<T extends AnyGameTypes>(
  engine: Engine<T>,
  trial: Setup<T>,
  wanted: readonly AnyCard[],
): AnyCard[] {
  const cards = cardsOf(engine.close(engine.deal(trial)));
  return trial.deck.map((card) => wanted[cards.indexOf(card)] as AnyCard);
}
