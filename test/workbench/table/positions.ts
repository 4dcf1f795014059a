// Positions that the tests of the table for defined games share.
import { advanceMatch, createRandom, startMatch } from 'standard-deck-rules';
import { heuristicBot } from 'standard-deck-rules/bots';
import { exampleGames } from '../../../docs/examples/games';

export const example = (id) => exampleGames.find((game) => game.id === id);

export const after = (game, match, actions) =>
  actions.reduce((now, action) => advanceMatch(game, now, action), match);

/** Far enough for the table to be busy: tricks have been taken, say, and another begun. */
const midpoints = {
  spades: 19,
  hearts: 15,
  euchre: 12,
  'oh-hell-4': 11,
  bridge: 15,
  cribbage: 5,
  'holdem-4': 5,
  'president-4': 6,
  'crazy-eights-4': 10,
  'go-fish-3': 20,
  'cheat-4': 12,
  klondike: 25,
  spider: 25,
  freecell: 12,
  golf: 8,
};

/** A match after some moves by rules of thumb, with the seat that is to move and its next move. */
export function midGame(game, moves = midpoints[game.id] ?? 3) {
  const [bot, random] = [heuristicBot(game), createRandom(5)];
  for (let match = startMatch(game, { seed: 4 }); ;) {
    const [seat] = game.activePlayers(match.state);
    const next = bot(game.view(match.state, seat), random);
    if (match.actions.length >= moves) return { match, seat, next };
    match = advanceMatch(game, match, next);
  }
}
