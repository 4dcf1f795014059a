import type { Game } from 'standard-deck-rules';
import type { About } from '../../../common/abouts.js';
import { isBookkeeping } from '../../../common/news.js';
import type { Kit } from '../kit.js';
import { Board } from './Board.js';
import type { PlainGame, PlainTypes } from './types.js';
import { counted, labelOf } from './words.js';

const usingTheTable = {
  heading: 'At this table',
  lines: [
    'Pick the cards for your move, wherever they lie. Then press the move’s button.',
    'A move that takes no card has its button from the start. Only legal moves are offered.',
    'The top card of a pile is its last. Press the number beside a long pile to see all of it.',
  ],
};

/** A kit for any game from `defineGame`, drawn from its view alone. */
export function plainKit(game: Game, about: About = {}): Kit<PlainTypes> {
  const defined = game as PlainGame;
  return {
    game: defined,
    blurb: about.blurb ?? `A game for ${counted(game.players.length, 'player')}.`,
    goal: about.goal ?? `Play ${game.name} to its end, and see who wins.`,
    howToPlay: [...(about.howToPlay ?? []), usingTheTable],
    houseRules: Object.keys(game.defaultRules).map((rule) => ({
      rule,
      label: about.houseRules?.[rule] ?? labelOf(rule),
    })),
    isNews: (event) => event.type !== 'committed' && !isBookkeeping(event),
    Board: (props) => <Board {...props} game={defined} />,
  };
}
