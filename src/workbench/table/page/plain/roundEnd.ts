import type { GameEvent } from 'standard-deck-rules';
import { type Display, displayOf, presentationOf } from 'standard-deck-rules/define';
import { keyOf, type ShownPile } from './piles';
import { sinceAction } from './steps';
import type { AnyCard, PlainGame, PlainView, TableEvent } from './types';

// One action ends a round and deals the next, so no view has the table as the round left it.

function without(cards: readonly AnyCard[], card: AnyCard | null): readonly AnyCard[] {
  // If an unknown card leaves, it may be any of those that were known.
  if (!card) return [];
  const at = cards.lastIndexOf(card);
  return cards.filter((_, index) => index !== at);
}

function after(pile: ShownPile, event: TableEvent, packSize: number): ShownPile {
  if (event.type === 'cards-gathered')
    return { ...pile, size: pile.name === 'stack' ? packSize : 0, cards: [] };
  let { size, cards } = pile;
  if (event.type === 'card-moved') {
    if (keyOf(event.from) === pile.key) [size, cards] = [size - 1, without(cards, event.card)];
    if (keyOf(event.to) === pile.key)
      [size, cards] = [size + 1, event.card ? [...cards, event.card] : cards];
  } else if (event.type === 'card-revealed' && event.place && keyOf(event.place) === pile.key) {
    const { card, copy = 1 } = event;
    if (card && cards.filter((each) => each === card).length < copy) cards = [...cards, card];
  }
  return { ...pile, size, cards };
}

/** The piles from before the last action of `events`, with that action's cards moved and shown. */
export function atRoundEnd(piles: readonly ShownPile[], events: readonly GameEvent[]): ShownPile[] {
  const last = sinceAction(events);
  const packSize = piles.reduce((sum, { size }) => sum + size, 0);
  return piles.map((pile) => last.reduce((now, event) => after(now, event, packSize), pile));
}

/** What the author would show of these piles, with the data of a view from just before them. */
export function displayWith(
  game: PlainGame,
  view: PlainView,
  piles: readonly ShownPile[],
): Display<AnyCard> {
  const cardsIn = ({ isSeen, cards, size }: ShownPile): readonly unknown[] =>
    isSeen ? cards : Array<null>(size).fill(null);
  function pilesOf(player: string | null): Record<string, readonly unknown[]> {
    const own: Record<string, readonly unknown[]> = {};
    for (const pile of piles.filter((each) => each.player === player)) {
      const isLone = pile.place.index === undefined;
      own[pile.name] = isLone ? cardsIn(pile) : [...(own[pile.name] ?? []), cardsIn(pile)];
    }
    return own;
  }
  const { stack, ...shared } = pilesOf(null);
  const players = Object.fromEntries(game.players.map((player) => [player, pilesOf(player)]));
  const hand = players[view.viewer]?.hand ?? [];
  const changed = {
    ...view,
    stack,
    stackSize: stack?.length,
    piles: shared,
    players,
    hand,
    // The view's memory is of other piles, and a view may be without one.
    memory: undefined,
    // Play could not go on from here, which only the view of a finished game may show.
    outcome: { winners: [], reason: presentationOf(game)?.endings[0] },
    activePlayers: [],
    legalMoves: [],
    waiting: null,
  };
  try {
    return displayOf(game, changed as object as PlainView);
  } catch {
    // The rules may not expect these piles with that data. No facts are better than stale ones.
    return { ...displayOf(game, view), facts: [], playerFacts: {} };
  }
}
