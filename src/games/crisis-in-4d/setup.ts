import { type Card, fullDeck } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { stateVersion } from '../../core/rulebook';
import { byPlayer, type CrisisTable, fullHand, players, startingDimension } from './table';
import type { CrisisRules } from './types';

export const defaultRules: CrisisRules = {
  order: ['jack', 'queen', 'king'],
  daysPass: false,
  quickActionDraw: false,
  freeDiscards: false,
};

export function shuffle(random: Random): Card[] {
  return shuffled(fullDeck, random);
}

export function deal(deck: readonly Card[], rules: CrisisRules): CrisisTable {
  const dealt = deck.slice(0, fullHand * players.length);
  return {
    game: 'crisis-in-4d',
    version: stateVersion,
    rules,
    actionCount: 0,
    outcome: null,
    stack: deck.slice(dealt.length).reverse(),
    turn: rules.order[0],
    responder: null,
    mustJump: false,
    collapsed: [],
    players: byPlayer((player) => ({
      dimension: startingDimension,
      day: 1,
      knockedOutBy: null,
      hand: dealt.filter((_, index) => rules.order[index % players.length] === player),
      faceUp: [],
      faceDown: [],
    })),
  };
}
