import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import type { Kit } from '../kit';
import { Board } from './Board';
import type { PlainGame, PlainTypes } from './types';
import { counted } from './words';

const usingTheTable = {
  heading: 'At this table',
  lines: [
    'Pick the cards for your move, wherever they lie. Then press the move’s button.',
    'A move that takes no card has its button from the start. Only legal moves are offered.',
    'The top card of a pile is its last. Press the number beside a long pile to see all of it.',
    'Cards in a dashed frame are hidden, but you know that they are there.',
  ],
};

/** A kit for any game from `defineGame`, drawn from its view and what its definition says of it. */
export function plainKit(game: Game<AnyGameTypes>): Kit<PlainTypes> {
  const presentation = presentationOf(game);
  if (!presentation) throw new Error(`${game.id} was not made by defineGame, so it needs a kit`);
  const { goal, shortRules, labels, ruleChoices } = presentation;
  const defined = game as PlainGame;
  const choices = new Map(Object.entries(ruleChoices));
  return {
    game: defined,
    blurb: `A game for ${counted(game.players.length, 'player')}. ${goal ?? ''}`.trim(),
    goal: goal ?? `Play ${game.name} to its end, and see who wins.`,
    howToPlay: [
      ...(shortRules.length > 0 ? [{ heading: 'The rules', lines: shortRules }] : []),
      usingTheTable,
    ],
    houseRules: Object.entries(labels.rules).map(([rule, label]) => ({
      rule,
      label,
      choices: choices.get(rule),
    })),
    isNews: (event) => event.type !== 'committed',
    Board: (props) => <Board {...props} game={defined} presentation={presentation} />,
  };
}
