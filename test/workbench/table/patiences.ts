// Positions of patiences, for tests of the model and of the page.
import { createRandom, stackDeck, startMatch } from 'standard-deck-rules';

/** 5♥ goes only on 6♠, and 6♠ only on 7♦. A♠ goes home or on 2♥. Nothing else moves. */
export function openingOfKlondike(game) {
  const column = ['5H', '6S', '7D', 'AS', '2H', '10C', 'QC'].map((card) => [card]);
  const rules = { draw: 1 };
  return startMatch(game, {
    rules,
    deck: stackDeck(game, { rules, piles: { column } }, createRandom(1)),
  });
}

/** A FreeCell in which every card goes home in turn, once 3♣ is off its ace. */
export function nearlyWon(game) {
  const ranks = 'K Q J 10 9 8 7 6 5 4 3 2 A'.split(' ');
  const swapped = { AC: '3C', '3C': 'AC' };
  const deck = ranks.flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
  return startMatch(game, { deck: deck.map((card) => swapped[card] ?? card) });
}
