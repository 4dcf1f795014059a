import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { counted } from '../../../common/text';
import type { Kit } from '../kit';
import { howToMove } from '../moves';
import { Board } from './Board';
import type { PlainGame, PlainTypes } from './types';

const usingTheTable = {
  heading: 'At this table',
  lines: [
    ...howToMove,
    'Press the name under a face-up pile to look through it.',
    'A card in a dashed frame is hidden, but known to you. It shows until your next move, or for as long as you could know it with “Show what I could remember”.',
  ],
};

/** A kit for any game from `defineGame`, drawn from its view and what its definition says of it. */
export function feltKit(game: Game): Kit<PlainTypes> {
  const presentation = presentationOf(game);
  if (!presentation) throw new Error(`${game.id} was not made by defineGame, so it needs a kit`);
  const { goal, labels, ruleChoices } = presentation;
  const defined = game as PlainGame;
  const choices = new Map(Object.entries(ruleChoices));
  return {
    game: defined,
    blurb: `A game for ${counted(game.players.length, 'player')}. ${goal ?? ''}`.trim(),
    goal: (rules) =>
      presentationOf(game, rules)?.goal ?? `Play ${game.name} to its end, and see who wins.`,
    howToPlay(rules) {
      const lines = presentationOf(game, rules)?.shortRules ?? [];
      return [...(lines.length > 0 ? [{ heading: 'The rules', lines }] : []), usingTheTable];
    },
    houseRules: Object.entries(labels.rules).map(([rule, label]) => ({
      rule,
      label,
      choices: choices.get(rule),
    })),
    isNews: (event) => event.type !== 'committed',
    moverOf: (event) =>
      ['committed', 'acted'].includes(event.type) && 'player' in event
        ? (event.player as string)
        : undefined,
    Board: (props) => <Board {...props} game={defined} presentation={presentation} />,
  };
}
