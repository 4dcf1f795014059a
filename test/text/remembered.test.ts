import { expect, it } from 'vitest';
import { describeEvents, formatView } from '../../src/text';
import { offering } from './positions';

const deck = ['AS', '2S', '3S', 'AH', '2H', '3H', 'AD', '2D', '3D'];
const go = { type: 'go', player: 'ann' };

/** Ann is dealt A♠ 2♠ 3♠, and Bob A♥ 2♥. The 3♥ is then on top of the stack. */
function playing(apply, counts = [3, 2]) {
  const game = offering({ go: {} }, [{ type: 'go' }], {
    cards: deck,
    deal({ draw, players }) {
      draw(players.ann.hand, counts[0]);
      draw(players.bob.hand, counts[1]);
    },
    apply: (table) => void apply(table),
  });
  const start = game.setup({ deck });
  const view = (viewer) => game.view(game.reducer(start, go), viewer);
  return {
    game,
    view,
    board: (viewer) => formatView(game, view(viewer)),
    log: (viewer) => describeEvents(game, game.events(start, go, viewer).slice(1)),
  };
}

const remembered = (text) => text.split('\n').filter((line) => line.startsWith('    '));

it('says nothing of piles of which nothing is known', () => {
  expect(remembered(playing(() => null).board('ann'))).toEqual([]);
});

it.each([[[3, 0]], [[8, 0]]])(
  'says nothing of the only unseen pile, after a deal of %j',
  (counts) => {
    expect(remembered(playing(() => null, counts).board('ann'))).toEqual([]);
  },
);

it('shows known positions, to those who were shown them', () => {
  const { board } = playing(({ reveal }) => reveal(['3H', 'AD', '3D'], ['bob']));
  expect(board('bob')).toContain('stack: 4 cards\n    top last: 3♦, 1 unknown, A♦ 3♥\nAnn');
  expect(remembered(board('ann'))).toEqual([]);
});

it('shows certain cards, and not that the other piles lack them', () => {
  const text = playing(({ reveal }) => reveal(['AH'])).board('ann');
  expect(text).toContain('Bob\n  hand: 2 hidden\n    holds: A♥\n');
  expect(remembered(text)).toHaveLength(1);
});

it('shows the suits and ranks that a pile lacks, unless they are all in sight', () => {
  const { board } = playing(({ lacks, players }) =>
    lacks(players.bob.hand, (card) => /S|3/.test(card)),
  );
  expect(remembered(board('spectator'))).toEqual(['    has no: spades, threes']);
  // Ann sees every spade, and can tell that the other threes are in the stack.
  expect(remembered(board('ann'))).toEqual(['    holds: 3♥ 3♦']);
  expect(remembered(board('bob'))).toEqual([]);
});

it('never prints the memory itself, even for a game written by hand', () => {
  const { game, view } = playing(({ reveal }) => reveal(['AH']));
  const own = { ...view('ann'), players: 'two' };
  const text = formatView({ ...game, view: () => own }, own);
  expect(text).toContain('players: two');
  expect(text + formatView(game, view('ann'))).not.toContain('memory');
});

it('gives one sentence to cards that are shown together', () => {
  const { log } = playing(({ reveal, players }) => reveal(players.ann.hand, ['ann']));
  expect(log('ann')).toEqual(['Ann looks at A♠, 2♠ and 3♠ in their hand']);
  expect(log('bob')).toEqual(['Ann looks at 3 cards in their hand']);
});
