import type { GameTypes } from 'standard-deck-rules';
import { type About, usualNumbers } from '../../../common/abouts.js';
import { crisisKit } from '../crisis/kit.js';
import { escapeKit } from '../escape/kit.js';
import type { Kit } from '../kit.js';

/** A variant has the rules of the game that it copies. */
function like<T extends GameTypes>(kit: Kit<T>, moreRules: About['houseRules'] = {}): About {
  const labels = Object.fromEntries(kit.houseRules.map(({ rule, label }) => [rule, label]));
  return {
    blurb: `${kit.game.name} as a definition, to copy and change.`,
    goal: kit.goal,
    howToPlay: [...kit.howToPlay, { heading: 'This variant', lines: [usualNumbers] }],
    houseRules: { ...labels, ...moreRules },
  };
}

export const variants: Readonly<Record<string, About>> = {
  'crisis-variant': like(crisisKit, {
    order: 'The order of turns',
    handSize: 'Cards in a hand',
    days: 'The last day, on which you must jump',
    collapsesToWin: 'Collapses that end the game',
  }),
  'escape-variant': like(escapeKit, {
    handSize: 'Cards in a hand',
    rounds: 'Rounds in the race',
    cardsLaid: 'The most cards laid in a round',
    faceWorth: 'What a face card counts for',
  }),
};
