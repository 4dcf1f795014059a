import { deckIndex, type Suit, suits } from '../../cards/card';
import type { Encoder } from './encoder';
import { fullHand, lastDay, players } from '../../games/crisis-in-4d/table';
import type { CrisisAction, CrisisPlayer, CrisisTypes } from '../../games/crisis-in-4d/types';

// The comment on `Encoding` lists both layouts.

const firstDiscard = 52;
const pass = 104;

function idOf(action: CrisisAction): number {
  if (action.type === 'pass') return pass;
  return deckIndex(action.card) + (action.type === 'discard' ? firstDiscard : 0);
}

export const crisisEncoder: Encoder<CrisisTypes> = {
  idCount: 105,
  observationSize: 348,

  idsFor: () => idOf,

  observe(view, sheet) {
    const { rules, collapsed, phase } = view;
    sheet.oneOf(players.indexOf(view.viewer as CrisisPlayer), 3);
    sheet.cards(view.hand);
    sheet.cards(view.faceDown);
    for (const player of players) {
      const { faceUp, dimension, day, knockedOutBy, handSize, faceDownCount } =
        view.players[player];
      sheet.cards(faceUp);
      sheet.oneOf(suits.indexOf(dimension), 4);
      sheet.oneOf(day - 1, lastDay);
      sheet.flag(knockedOutBy === 'collapse');
      sheet.flag(knockedOutBy === 'day-10');
      sheet.amount(handSize / fullHand);
      sheet.amount(faceDownCount / 52);
      sheet.flag(view.turn === player);
      sheet.flag(view.activePlayers[0] === player);
      sheet.oneOf(rules.order.indexOf(player), 3);
    }
    for (const suit of suits) sheet.flag(collapsed.includes(suit));
    sheet.oneOf(
      phase === 'quick-action' ? suits.indexOf(collapsed[collapsed.length - 1] as Suit) : -1,
      4,
    );
    sheet.oneOf(phase === 'turn' ? 0 : phase === 'quick-action' ? 1 : 2, 3);
    sheet.flag(view.mustJump);
    sheet.amount(view.stackSize / 40);
    sheet.flag(rules.daysPass);
    sheet.flag(rules.quickActionDraw);
    sheet.flag(rules.freeDiscards);
  },
};
