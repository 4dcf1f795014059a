import { fullDeck } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { holdem } from '../../src/classics/holdem';
import { after, cards } from './table';

/** The next hand, after a showdown at which the `losers` lose all their chips. */
function nextHand(game, start, losers) {
  const state = structuredClone(start);
  const { data, players, piles } = state;
  const live = game.players.filter((player) => players[player].hand.length > 0);
  const [aces, lows] = [cards('AS AH AD AC'), cards('2S 3S 2H 3H 2D 3D 2C 3C 4S 4H')];
  const winner = live.find((player) => !losers.includes(player));
  piles.board = cards('KS KH KD 9C 8C');
  for (const player of live) {
    const isIn = player === winner || losers.includes(player);
    players[player].hand = isIn ? (player === winner ? aces : lows).splice(0, 2) : [];
    data.chips[player] = losers.includes(player) ? 0 : 50;
    data.staked[player] = isIn ? 10 : 0;
    data.bets[player] = 0;
  }
  const dealt = [...piles.board, ...live.flatMap((player) => players[player].hand)];
  state.stack = fullDeck.filter((card) => !dealt.includes(card));
  Object.assign(data, { turn: winner, toMatch: 0, acted: [] });
  return after(game, { ...state, memory: undefined }, [{ type: 'check' }]);
}

const posted = ({ data }, amount) =>
  Object.keys(data.bets).filter((each) => data.bets[each] === amount);
const blindsOf = (state) => ({
  button: state.data.button,
  small: posted(state, 1),
  big: posted(state, 2),
});

test.each([
  [3, 'ann', { button: 'cat', small: ['cat'], big: ['ben'] }],
  [3, 'ben', { button: 'cat', small: ['cat'], big: ['ann'] }],
  [3, 'cat', { button: 'ben', small: ['ben'], big: ['ann'] }],
  [4, 'ann', { button: 'ben', small: ['cat'], big: ['dan'] }],
  [4, 'ben', { button: 'ann', small: ['cat'], big: ['dan'] }],
  [4, 'cat', { button: 'ben', small: [], big: ['dan'] }],
  [4, 'dan', { button: 'ben', small: ['cat'], big: ['ann'] }],
])('of %i, with the big blind at cat, %s is knocked out', (count, loser, blinds) => {
  const game = holdem(count);
  expect(blindsOf(nextHand(game, game.setup({ seed: 1 }), [loser]))).toEqual(blinds);
});

const subsetsOf = (list) =>
  list.reduce((all, each) => all.flatMap((some) => [some, [...some, each]]), [[]]);

test.each([2, 3, 4, 5, 6])(
  'of %i, the big blind moves on by one live seat, whoever goes in two hands',
  (count) => {
    const game = holdem(count);
    const twice = [...game.players, ...game.players];
    function check(state, live, hands) {
      const [last] = posted(state, 2);
      for (const losers of subsetsOf(live).filter(({ length }) => length <= live.length - 2)) {
        const left = live.filter((player) => !losers.includes(player));
        const big = twice.slice(twice.indexOf(last) + 1).find((player) => left.includes(player));
        const next = nextHand(game, state, losers);
        const small = left.filter((player) =>
          left.length === 2 ? player !== big : player === last,
        );
        const { button, ...blinds } = blindsOf(next);
        expect(blinds).toEqual({ small, big: [big] });
        // The button is the last to act after the flop.
        const first = left.length === 2 ? big : (small[0] ?? big);
        expect(button).toBe(left.at(left.indexOf(first) - 1));
        if (hands > 1) check(next, left, hands - 1);
      }
    }
    check(game.setup({ seed: 1 }), game.players, 2);
  },
);
