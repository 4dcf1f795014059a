import { describe, expect, it, vi } from 'vitest';
import { advanceMatch, loadMatch, matchLog, rewindMatch, saveMatch, startMatch } from '../../src';
import { playMatch } from '../../src/bots';
import { defineGame } from '../../src/define';
import { errorOf, objectsIn } from '../support/helpers';
import { taking, takings } from '../support/rounds';

describe('a long match', () => {
  const game = takings({ longestGame: 100_000 });

  it('saves and loads past a million characters', () => {
    const match = playMatch(game, { bots: taking(3), rules: { rounds: 6000 }, seed: 1 });
    const text = saveMatch(game, match);
    expect(text.length).toBeGreaterThan(1_000_000);
    expect(loadMatch(game, text).state).toEqual(match.state);
    expect(game.outcome(match.state).scores.ann).toBe(18_000);
  }, 60_000);

  it('is refused unread past the limit', () => {
    const parse = vi.spyOn(JSON, 'parse');
    expect(errorOf(() => loadMatch(game, ' '.repeat(20_000_001)))).toMatchObject({
      code: 'invalid-save',
      details: { problem: 'too-long', most: 20_000_000 },
    });
    expect(parse).not.toHaveBeenCalled();
    parse.mockRestore();
  });

  it('rewinds to any round, and logs each', () => {
    const match = playMatch(game, { bots: taking(1), rules: { rounds: 200 }, seed: 1 });
    const view = game.view(rewindMatch(game, match, 4 * 150 + 1).state, 'ann');
    expect([view.roundsPlayed, view.totals.bob]).toEqual([150, 150]);
    const events = matchLog(game, match, 'ann').flat();
    expect(events.filter(({ type }) => type === 'round-ended')).toHaveLength(200);
  });

  it('keeps the branches of one match apart, and frozen', () => {
    const take = (match, points) =>
      advanceMatch(game, match, { ...game.legalMoves(match.state)[0], points });
    const fork = take(startMatch(game), 1);
    const [low, high] = [take(fork, 1), take(fork, 3)];
    const matches = [take(low, 3), take(high, 1), take(low, 1), low, fork];
    expect(matches.map(({ actions }) => actions.map(({ points }) => points).join(''))).toEqual([
      '113',
      '131',
      '111',
      '11',
      '1',
    ]);
    expect(matches.flatMap(objectsIn).every(Object.isFrozen)).toBe(true);
  });
});

describe('a save with jokers and repeated cards', () => {
  const defined = defineGame({
    id: 'doubles',
    players: ['ann'],
    cards: ['7H', '7H', 'RJ', 'RJ', 'BJ', 'AS'],
    actions: { drop: { card: 'card' }, bury: { cards: 'cards' } },
    endings: ['done'],
    deal: ({ draw, players }) => draw(players.ann.hand, 5),
    activePlayers: () => ['ann'],
    moves: ({ players: { ann } }) =>
      ann.hand.length === 5
        ? ann.hand.map((card) => ({ type: 'drop', card }))
        : [{ type: 'bury', cards: [...ann.hand] }],
    apply(table, { type, card, cards }) {
      table.move(card ?? cards, table.stack, table.players.ann.hand);
      if (type === 'drop') return;
      table.shuffle(table.stack);
      table.end({ reason: 'done', winners: ['ann'] });
    },
  });
  const changed = { ...defined, reducer: (state, action) => defined.reducer(state, action) };
  const deck = ['Red Joker', '7♥', 'rj', 'h7', '🃏', 'ace of spades'];
  const save = (changes) =>
    JSON.stringify({
      format: 'standard-deck-rules/match',
      version: 3,
      game: 'doubles',
      deck,
      shuffleKey: 'key',
      pastShuffles: { keys: [], orders: { 0: ['black joker', '7h', 'rj', 'As', '7h', 'RJ'] } },
      actions: [
        { type: 'drop', player: 'ann', card: 'Black joker' },
        { type: 'bury', player: 'ann', cards: ['red-joker', '7h', 'rj', '7♥'] },
      ],
      ...changes,
    });

  it.each([defined, changed])('loads as people type it', (game) => {
    const match = loadMatch(game, save());
    expect(match.deck).toEqual(['RJ', '7H', 'RJ', '7H', 'BJ', 'AS']);
    expect(match.actions).toMatchObject([{ card: 'BJ' }, { cards: ['7H', '7H', 'RJ', 'RJ'] }]);
    expect([...match.state.stack].reverse()).toEqual(['BJ', '7H', 'RJ', 'AS', '7H', 'RJ']);
    expect(loadMatch(game, saveMatch(game, match))).toEqual(match);
  });

  it('names a card that is there too often', () => {
    const error = errorOf(() => loadMatch(defined, save({ deck: [...deck.slice(0, 5), '7h'] })));
    expect(error).toMatchObject({
      code: 'invalid-save',
      details: { doubled: '7H', missing: 'AS' },
    });
  });
});
