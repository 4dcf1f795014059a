import { crisisIn4D, type Game, type GameTypes, spaceStationEscape } from 'standard-deck-rules';
import { describeEvents, formatView } from 'standard-deck-rules/text';
import { abouts, usualNumbers } from '../common/abouts.js';
import { isBookkeeping } from '../common/news.js';
import { crisisLesson } from './english-crisis.js';
import { englishEscape } from './english-escape.js';
import type { Voice } from './language.js';

/** Any game, in the library's own words. */
function plainVoice(game: Game): Voice {
  const { goal = `Win at ${game.name}.`, howToPlay = [], houseRules = {} } = abouts[game.id] ?? {};
  return {
    goal: `Goal: ${goal.charAt(0).toLowerCase()}${goal.slice(1)}`,
    notation: ['Type a move as the table lists it. A card is a rank and a suit: 7H, 10S, QD, AC.'],
    rules: () => [
      ...howToPlay.flatMap(({ lines }) => lines),
      ...Object.entries(houseRules).map(([rule, label]) => `House rule ${rule}: ${label}.`),
    ],
    seat: String,
    player: String,
    board: (view) => formatView(game, view).split('\n'),
    story: (events) =>
      describeEvents(
        game,
        events.filter((event) => !isBookkeeping(event)),
      ),
    action: game.describeAction,
  };
}

export function englishVoice(game: Game): Voice {
  const plain = plainVoice(game);
  const player = (name: string): string => `the ${name}`;
  const teaching = ({ goal, rules }: Pick<Voice<GameTypes>, 'goal' | 'rules'>): Voice => ({
    ...plain,
    goal,
    rules: (...given) => [...rules(...given), usualNumbers],
  });
  if (game === crisisIn4D) return { ...plain, ...crisisLesson, player };
  if (game === spaceStationEscape) return { ...plain, ...englishEscape, player };
  if (game.id === 'crisis-variant') return teaching(crisisLesson);
  return game.id === 'escape-variant' ? teaching(englishEscape) : plain;
}
