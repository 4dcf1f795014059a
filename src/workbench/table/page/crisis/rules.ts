import type { CrisisTypes } from 'standard-deck-rules';
import type { Kit } from '../kit';

export const rules: Pick<Kit<CrisisTypes>, 'goal' | 'howToPlay' | 'houseRules'> = {
  goal: 'Be the last scientist alive, or be alive when three dimensions have collapsed.',
  howToPlay: ({ daysPass, quickActionDraw, freeDiscards }) => [
    {
      heading: 'The start',
      lines: [
        'The jack, the queen and the king each stand in one dimension (a suit) on one of ten days. All start in spades on day 1, with four secret cards.',
        daysPass
          ? 'After each round of turns a day passes: everyone alive moves one day on, up to day 10.'
          : 'Days do not pass by themselves. Only cards move you.',
      ],
    },
    {
      heading: 'Your turn',
      lines: [
        'Play one card, or discard any one card face down, to no effect. You cannot pass. Then draw one, if the stack has any. With no cards, your turn ends at once.',
        ...(freeDiscards
          ? [
              'A discard of a collapsed suit is free: it goes face up, you draw, and your turn goes on if you hold a card.',
            ]
          : []),
        'A 2 to 10 moves you to that day in that suit, even if you stand there already.',
        'A jack, queen or king moves that scientist, you or a rival, to day 1 in that suit. You cannot play it if they are out.',
        'An ace collapses its suit. From that moment, nobody can play a card of that suit.',
      ],
    },
    {
      heading: 'A collapse',
      lines: [
        `Everyone alive gets one quick action, in turn order from the ace’s player: play one face card, or pass. ${quickActionDraw ? 'If you play one, draw at once.' : 'A quick action draws no card.'}`,
        'Then all who stand in that dimension are out, together. The ace’s player draws only after that.',
      ],
    },
    {
      heading: 'Day 10',
      lines: [
        'If your turn begins on day 10, you are out unless you are moved before it ends, even if you have no cards.',
        'Any move counts: a number card, another 10 too, or your face card, even from a rival in a quick action.',
      ],
    },
    {
      heading: 'The end',
      lines: [
        'Whoever is out loses, and their cards leave play.',
        'If one scientist is left, they win. If a collapse leaves none, nobody wins.',
        'When the third collapse is over, all the living win. That comes before anyone is caught on day 10.',
        'If the stack and every hand are empty, time crashes and nobody wins.',
      ],
    },
  ],
  houseRules: [
    {
      rule: 'daysPass',
      label: 'After each round of turns, the living move one day on, up to day 10',
    },
    { rule: 'quickActionDraw', label: 'A card played as a quick action is replaced at once' },
    {
      rule: 'freeDiscards',
      label:
        'On your turn, discard a collapsed suit face up, draw, and go again if you hold a card',
    },
  ],
};
