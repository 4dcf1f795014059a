/** What a defined game cannot say for itself. Every part may be left out. */
export interface About {
  readonly blurb?: string;
  /** How to win, in one sentence. */
  readonly goal?: string;
  /** The complete rules, in short. */
  readonly howToPlay?: readonly { readonly heading: string; readonly lines: readonly string[] }[];
  /** A label for each house rule. One that is left out goes by its name. */
  readonly houseRules?: Readonly<Record<string, string>>;
}

/** The copies of our two games borrow the words of the originals, and add these. */
export const usualNumbers = 'The numbers above are the usual ones. House rules can change them.';

/** Words for the defined games, by id. A game needs no entry. */
export const abouts: Readonly<Record<string, About>> = {
  spades: {
    blurb: 'Bid for tricks with a partner. Spades are trumps.',
    goal: 'Outscore the other side in one deal: north and south play east and west.',
    howToPlay: [
      {
        heading: 'Play',
        lines: [
          'Each player bids a number of tricks. Then north leads.',
          'Follow suit if you can. The highest spade wins the trick, or else the highest card of the suit led. Aces are high, and the winner leads next.',
          'You may not lead a spade until one has been played, unless you hold nothing else.',
        ],
      },
      {
        heading: 'Scoring',
        lines: [
          'A side that makes its joint bid scores 10 for each trick bid. One that fails loses as much.',
          'A bid of 0 is nil. It wins 100 if you take no trick, and otherwise loses 100.',
          'Overtricks and a nil bidder’s tricks are bags. Each scores 1, but ten cost 100.',
        ],
      },
    ],
  },
  'crazy-eights-4': {
    blurb: 'Match the rank or the suit. Eights are wild.',
    goal: 'Be the first to run out of cards.',
    howToPlay: [
      {
        heading: 'Play',
        lines: [
          'Match the top discard’s rank or suit, or play any eight and name the suit to follow.',
          'If you cannot play, draw until you can. Pass if there is nothing to draw.',
          'When the stack runs out, all the discards but the top one are shuffled into a new stack. A house rule says how many times.',
        ],
      },
      {
        heading: 'The end',
        lines: [
          'The first out of cards wins. If everyone passes in turn, the least loss wins.',
          'You lose 50 for each eight left in your hand, 10 for a face card, and the rank of any other card.',
        ],
      },
    ],
    houseRules: { reshuffles: 'How many times the discards are reshuffled' },
  },
  goofspiel: {
    blurb: 'Bid in secret for thirteen prizes.',
    goal: 'Win more points in prizes than your rival.',
    howToPlay: [
      {
        heading: 'Play',
        lines: [
          'One player holds the spades and the other the clubs. The diamonds are the prizes, and are turned up one at a time.',
          'For each prize, both players bid a card in secret. The higher bid takes it, and both cards are spent.',
          'On equal bids, nobody gets the prize.',
          'Aces are low, and a prize is worth its rank. After 13 rounds, more points win.',
        ],
      },
    ],
    houseRules: { carryOver: 'On equal bids, the prize is added to the next one' },
  },
  golf: {
    blurb: 'A patience for one: run up and down the ranks.',
    goal: 'Clear all seven columns.',
    howToPlay: [
      {
        heading: 'Play',
        lines: [
          'Play the top card of any column onto the waste if it is one rank above or below the waste’s top card, in any suit.',
          'Aces are low, and nothing goes on a king.',
          'At any time, draw a card from the stack onto the waste instead. There is no redeal.',
        ],
      },
      {
        heading: 'Scoring',
        lines: [
          'If you clear the columns, you score 1 for each card left in the stack.',
          'If the stack is empty and you cannot play, you lose 1 for each card left in the columns.',
        ],
      },
    ],
    houseRules: { wrapAround: 'A king takes a queen or an ace, and an ace takes a king' },
  },
};
