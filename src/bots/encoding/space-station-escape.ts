import type { Card } from '../../cards/card';
import { inDeckOrder } from '../../cards/deck';
import type { Encoder } from './encoder';
import {
  fullHand,
  mostCommitted,
  opponentOf,
  players,
  rounds,
} from '../../games/space-station-escape/table';
import type { EscapePlayer, EscapeTypes } from '../../games/space-station-escape/types';

// The comment on `Encoding` lists both layouts.

/**
 * A commitment as a number in base 3, with a digit for each place in the sorted hand, the first
 * lowest: 0 keeps the card, 1 lays it on the own side, and 2 against. Ids count those that lay at
 * most three cards, in order.
 */
const placeValues = [1, 3, 9, 27, 81];

const idsByCode = /* @__PURE__ */ (() => {
  let count = 0;
  return Array.from({ length: 3 ** fullHand }, (_, code) => {
    const laid = placeValues.filter((value) => Math.floor(code / value) % 3 > 0);
    return laid.length <= mostCommitted ? count++ : -1;
  });
})();

export const escapeEncoder: Encoder<EscapeTypes> = {
  idCount: 131,
  observationSize: 485,

  idsFor(view) {
    const hand = inDeckOrder([...view.hand]);
    const sumOf = (cards: readonly Card[]): number => {
      let sum = 0;
      for (let at = 0; at < cards.length; at++)
        sum += placeValues[hand.indexOf(cards[at] as Card)] as number;
      return sum;
    };
    return ({ own, against }) => idsByCode[sumOf(own) + 2 * sumOf(against)] as number;
  },

  observe(view, sheet) {
    const { viewer, round, commitment } = view;
    const first = viewer === 'spectator' ? 'agent' : viewer;
    sheet.oneOf(players.indexOf(viewer as EscapePlayer), 2);
    sheet.cards(view.hand);
    sheet.cards(commitment?.own ?? []);
    sheet.cards(commitment?.against ?? []);
    for (const player of [first, opponentOf(first)]) {
      const { obstacles, position, handSize, committed } = view.players[player];
      const past = [...obstacles];
      sheet.cards(past.splice(-1));
      sheet.cards(past);
      const shown: Card[] = [];
      for (const { players: laid } of view.results)
        shown.push(...laid[player].own, ...laid[player].against);
      sheet.cards(shown);
      sheet.amount(position / rounds);
      sheet.amount(handSize / fullHand);
      sheet.flag(committed);
    }
    sheet.oneOf(round - 1, rounds);
    sheet.flag(view.wounded);
    sheet.flag(view.outcome !== null);
    sheet.amount(view.stackSize / 32);
    sheet.flag(view.rules.refillHands);
  },
};
