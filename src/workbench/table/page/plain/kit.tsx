import type { Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { counted } from '../../../common/text';
import type { Kit } from '../kit';
import { Board } from './Board';
import type { PlainGame, PlainTypes } from '../felt/types';

const usingTheTable = {
  heading: 'At this table',
  lines: [
    'Pick the cards for your move, wherever they lie. Then press the move’s button. Press a card that cannot be used to learn why.',
    'In a tableau, a card with one place to go moves as soon as you press it. If it has several, press the place too.',
    'Press a pile with a blue frame to draw from it. The top card of a pile is its last; press the name of a long pile to see all of it.',
    'By keyboard, Tab comes to a hand or a tableau, and the arrow keys go among its cards.',
    'Cards in a dashed frame are hidden, but known to you. They show until your next move, or for as long as you could know them with “Show what I could remember”.',
  ],
};

/** A kit for any game from `defineGame`, drawn from its view and what its definition says of it. */
export function plainKit(game: Game): Kit<PlainTypes> {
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
