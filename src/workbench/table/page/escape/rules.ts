import type { EscapeTypes } from 'standard-deck-rules';
import type { Kit } from '../kit';

export const rules: Pick<Kit<EscapeTypes>, 'goal' | 'howToPlay' | 'houseRules'> = {
  goal: 'Have your pawn ahead after five rounds, or be level with the better gear.',
  howToPlay: ({ refillHands }) => [
    {
      heading: 'A round',
      lines: [
        refillHands
          ? 'You each start with five secret cards, and draw back up to five as each new round begins.'
          : 'You each start with five secret cards for the whole race. Nobody draws.',
        'In each of five rounds you each face a new obstacle, an ace to 10. Its rating is its rank, and an ace is 1.',
        'Secretly commit up to three cards, or none. Lay each jack, queen or king for yourself, or against your rival as sabotage.',
        'A commitment is final. When both are in, the cards are shown, counted and discarded.',
      ],
    },
    {
      heading: 'What cards count',
      lines: [
        'An ace to 10 of your obstacle’s suit counts its rank. One of the other suit of that colour counts its rank less 1.',
        'A face card of your obstacle’s colour adds 2.',
        'A face card laid as sabotage takes 2 from your rival, if it has the colour of their obstacle.',
        'Any card of the other colour counts nothing. Your value is the sum, and may be below 0.',
      ],
    },
    {
      heading: 'Who moves',
      lines: [
        'You pass if your value is above your rating: equal is not enough. Your margin is the value less the rating.',
        'If only one passes, they are faster. If both pass, the greater margin is faster, and with equal margins nobody moves.',
        'The faster pawn moves up one. If it was ahead already, the other moves up too, so a lead is never more than one.',
        'If neither passes, nobody moves and both are wounded. The second time, in any round, the game ends and nobody wins.',
      ],
    },
    {
      heading: 'The end',
      lines: [
        'After round five, the pawn that is ahead wins.',
        'If they are level, the greater gear wins. Your gear is your best sum of one suit among the cards left in hand: ace 1, jack 11, queen 12, king 13, and 0 with no cards.',
        'Equal gear is a dead heat, and nobody wins.',
      ],
    },
  ],
  houseRules: [
    {
      rule: 'refillHands',
      label: 'Both draw back up to five cards as each new round begins (recommended)',
    },
  ],
};
