import { fullDeck } from '../../src';
import { between, defineGame, movesFor, someOf } from '../../src/define';

/**
 * Four turns of raising or laying cards. Ann holds 25 cards, too many to list her sets, and Bob holds
 * four. Whoever has raised nearest to 1000 wins.
 */
export const openGame = (changes = {}) =>
  defineGame({
    id: 'open-game',
    players: ['ann', 'bob'],
    piles: { laid: 'nobody' },
    actions: {
      pass: {},
      raise: { to: 'number' },
      lay: { cards: 'cards' },
      stack: { cards: 'sequence' },
      claim: { cards: 'cards', count: [1, 2, 3, 5], as: ['high', 'low'] },
    },
    endings: ['done'],
    data: { turn: 0, raised: { ann: 0, bob: 0 } },
    deal({ draw, players }) {
      draw(players.ann.hand, 25);
      draw(players.bob.hand, 4);
    },
    activePlayers: ({ data }) => [data.turn % 2 === 0 ? 'ann' : 'bob'],
    moves: ({ players }, player) => [
      { type: 'pass' },
      ...movesFor('raise', { to: [200, 400, between(200, 18_000_000)] }),
      ...movesFor('lay', { cards: someOf(players[player].hand, 1, 4) }),
    ],
    apply({ data, move, piles, end }, ...actions) {
      for (const { player, to, cards } of actions) {
        if (to) data.raised[player] = to;
        if (cards) move(cards, piles.laid);
      }
      if (++data.turn < 4) return;
      const [ann, bob] = Object.values(data.raised).map((to) => Math.abs(to - 1000));
      end({ reason: 'done', winners: [ann <= bob ? 'ann' : 'bob'] });
    },
    rateMove: (_, { to = 0 }) => -Math.abs(to - 1000),
    ...changes,
  });

export const raise = (to, player = 'ann') => ({ type: 'raise', player, to });
export const lay = (cards, player = 'ann') => ({ type: 'lay', player, cards });

/** The game with just these moves, at its start. Ann holds the spades and the hearts to the queen. */
export function offering(moves, changes = {}) {
  const game = openGame({
    moves: ({ players }, player) => moves(players[player].hand),
    ...changes,
  });
  return startOf(game);
}

export function startOf(game) {
  const state = game.setup({ deck: fullDeck });
  const view = game.view(state, 'ann');
  const accepts = (action) => game.whyIllegal(state, { player: 'ann', ...action }) === null;
  return { game, state, view, listed: view.legalMoves, accepts };
}
