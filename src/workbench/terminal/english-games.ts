import { crisisIn4D, type Game, spaceStationEscape } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { describeEvents, formatView } from 'standard-deck-rules/text';
import { builtInBeneath } from '../common/game-kinds';
import { crisisLesson } from './english-crisis';
import { englishEscape } from './english-escape';
import type { Voice } from './language';

/** Any game, in the library's own words. */
function plainVoice(game: Game): Voice {
  const about = presentationOf(game);
  const label = (player: string): string => about?.labels.players[player] ?? player;
  return {
    goal(rules) {
      const goal = presentationOf(game, rules)?.goal ?? `Win at ${game.name}.`;
      return `Goal: ${goal.charAt(0).toLowerCase()}${goal.slice(1)}`;
    },
    notation: ['Type a move as the table lists it. A card is a rank and a suit: 7H, 10S, QD, AC.'],
    rules: (rules) => [
      ...(presentationOf(game, rules)?.shortRules ?? []),
      ...Object.entries(about?.labels.rules ?? {}).map(
        ([rule, label]) => `House rule ${rule}=${String(rules[rule])}: ${label}.`,
      ),
    ],
    seat: String,
    player: label,
    board: (view) => formatView(game, view).split('\n'),
    story: (events) => describeEvents(game, events),
    action: game.describeAction,
  };
}

export function englishVoice(game: Game): Voice {
  const plain = plainVoice(game);
  const player = (name: string): string => `the ${name}`;
  if (game === crisisIn4D) return { ...plain, ...crisisLesson, player };
  if (game === spaceStationEscape) return { ...plain, ...englishEscape, player };
  const original = builtInBeneath(game);
  if (!original) return plain;
  // A variant borrows the lesson, and says whose it is. The reasons for a result may not hold in it.
  const lesson = englishVoice(original);
  return {
    ...plain,
    player,
    goal: (rules) =>
      `This is a variant of ${original.name}, so its moves or its winner may differ. ${lesson.goal(rules)}`,
    notation: lesson.notation,
    rules: (rules) => lesson.rules(rules),
  };
}
