import type { CrisisTypes } from 'standard-deck-rules';
import type { Voice } from './language';

export const crisisLesson: Pick<Voice<CrisisTypes>, 'goal' | 'notation' | 'rules'> = {
  goal: () =>
    'Goal: be the last scientist alive, or be alive when three dimensions have collapsed.',
  notation: [
    'Type a move like "play 7H" (or just "7H"), "discard QS" or "pass". The suits are S ♠, H ♥, D ♦ and C ♣.',
  ],
  rules: ({ daysPass, quickActionDraw, freeDiscards }) =>
    [
      'Each scientist stands in a dimension (a suit) on a day from 1 to 10. On your turn, play one card or discard one face down, and then draw one.',
      '  2 to 10: you jump to that day in that suit.',
      '  Jack, queen or king: that scientist, if still alive, goes to day 1 in that suit.',
      '  Ace: that suit collapses, and its cards can no longer be played.',
      "After an ace, everyone gets one quick action, the ace's player first: play a face card, or pass. Whoever is then in the collapsed dimension is out.",
      'If your turn begins on day 10, you must be moved before it ends, or you are out.',
      'Nobody wins if everyone is out, or if the cards run out.',
      daysPass && 'House rule: after each round of turns, everyone moves one day on, up to day 10.',
      quickActionDraw && 'House rule: a card played as a quick action is replaced at once.',
      freeDiscards &&
        'House rule: a discard of a collapsed suit goes face up, is replaced, and does not end your turn.',
    ].filter((line) => line !== false),
};
