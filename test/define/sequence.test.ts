import {
  advanceMatch,
  createRandom,
  loadMatch,
  saveMatch,
  startMatch,
  undoMatch,
} from 'standard-deck-rules';
import { heuristicBot, learnedBot, simulate } from 'standard-deck-rules/bots';
import { combinations, defineGame, movesFor, pilesOf } from 'standard-deck-rules/define';
import { train } from 'standard-deck-rules/learning';
import { checkGame } from 'standard-deck-rules/testing';
import { describeEvents, formatMove, formatView, parseMove } from 'standard-deck-rules/text';
import { describe, expect, it } from 'vitest';
import { codeOf, errorOf, viaJson } from '../support/helpers';

const ordersOf = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => ordersOf(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

/** Ann lays three cards face down, and Ben wins if he points at the one that she laid last. */
const deck = ['4S', '6D', '10C', '2H', '9H', 'KS'];
const definition = {
  id: 'lay-three',
  players: ['ann', 'ben'],
  cards: deck,
  playerPiles: { laid: 'owner' },
  actions: { lay: { cards: 'sequence' }, guess: { card: 'card' } },
  endings: ['guessed'],
  deal: ({ draw, players }) => draw(players.ann.hand, 3),
  activePlayers: ({ players }) => [players.ann.hand.length > 0 ? 'ann' : 'ben'],
  moves: ({ players }, player) =>
    player === 'ann'
      ? movesFor('lay', { cards: ordersOf([...players.ann.hand]) })
      : movesFor('guess', { card: deck }),
  apply({ move, reveal, end, players }, action) {
    if (action.type === 'lay') return move(action.cards, players.ann.laid);
    reveal(players.ann.laid[2]);
    end({ reason: 'guessed', winners: [players.ann.laid[2] === action.card ? 'ben' : 'ann'] });
  },
};
const game = defineGame(definition);
const start = game.setup({ deck });
const lay = (...cards) => ({ type: 'lay', player: 'ann', cards });
const chosen = lay('10C', '4S', '6D');

describe('a sequence', () => {
  it('has a move and a key for each order, and is laid in that order', () => {
    const moves = game.legalMoves(start, 'ann');
    expect(new Set(moves.map(game.actionKey)).size).toBe(6);
    for (const move of moves)
      expect(game.reducer(start, move).players.ann.laid).toEqual(move.cards);
  });

  it('is legal only in a listed order, and has each card once', () => {
    const strict = defineGame({ ...definition, moves: () => [chosen] });
    const state = strict.setup({ deck });
    expect(strict.whyIllegal(state, chosen)).toBeNull();
    expect(strict.whyIllegal(state, lay('4S', '6D', '10C')).code).toBe('illegal-move');
    expect(codeOf(() => game.reducer(start, lay('4S', '6D', '4S')))).toBe('malformed-action');
  });

  it('tells a rival only how many cards it has', () => {
    const seenByBen = (move) => [
      game.events(start, move, 'ben'),
      game.view(game.reducer(start, move), 'ben'),
    ];
    expect(seenByBen(chosen)[0][0].action).toEqual(lay(null, null, null));
    expect(seenByBen(chosen)).toEqual(seenByBen(lay('4S', '6D', '10C')));
  });

  it('is remembered in order by whoever laid it out of sight', () => {
    const blind = defineGame({ ...definition, playerPiles: { laid: 'nobody' } });
    const view = blind.view(viaJson(blind.reducer(blind.setup({ deck }), chosen)), 'ann');
    const laid = pilesOf(blind, view).find(({ place }) => place.pile === 'laid');
    expect(laid.cards).toEqual(chosen.cards);
  });

  it('keeps its order while it waits in a stored state', () => {
    const atOnce = defineGame({ ...definition, activePlayers: () => ['ann', 'ben'] });
    const waiting = viaJson(atOnce.reducer(atOnce.setup({ deck }), chosen));
    expect(atOnce.view(waiting, 'ann').waiting).toEqual(chosen);
  });

  it('keeps its order through a save and an undo', () => {
    const guess = { type: 'guess', player: 'ben', card: '6D' };
    const match = advanceMatch(game, advanceMatch(game, startMatch(game, { deck }), chosen), guess);
    const loaded = loadMatch(game, saveMatch(game, match));
    expect(loaded.actions).toEqual([chosen, guess]);
    expect(loaded.state.outcome.winners).toEqual(['ben']);
    expect(undoMatch(game, loaded, 1).state.players.ann.laid).toEqual(chosen.cards);
  });

  it('is typed and told in its order', () => {
    const view = game.view(start, 'ann');
    expect(formatMove(game, chosen)).toBe('lay 10C 4S 6D');
    for (const text of ['lay 10c, 4♠ and six of diamonds', game.actionKey(chosen)])
      expect(parseMove(game, view, text)).toEqual(chosen);
    expect(game.describeAction(view, chosen)).toBe('Lay 10♣, 4♠ and 6♦');
    expect(String(describeEvents(game, game.events(start, chosen, 'ann')))).toContain(
      '10♣, 4♠ and 6♦',
    );
    expect(formatView(game, view)).toContain('10C 4S 6D');
  });

  it('reaches rateMove in its order, in playouts too', () => {
    const seen = new Set();
    const rated = defineGame({
      ...definition,
      cards: deck.slice(0, 3),
      rateMove: (_, { cards = [] }) => seen.add(cards.join()).size * 0,
    });
    const bot = heuristicBot(rated);
    simulate(rated, { bots: { ann: bot, ben: bot }, count: 1, seed: 1 });
    expect(seen.size).toBe(6 + 1);
  });

  it('keeps every law', () => {
    expect(() => checkGame(game, { runs: 5, seed: 1 })).not.toThrow();
  });

  it('has an order that training can learn', async () => {
    const solo = defineGame({
      ...definition,
      players: ['ann'],
      cards: deck.slice(0, 3),
      apply: ({ end }, { cards }) =>
        end({ reason: 'guessed', winners: cards[0] === '6D' ? ['ann'] : [] }),
    });
    const bot = learnedBot(solo, await train(solo, { games: 2500, seed: 1 }));
    const wins = Array.from({ length: 100 }, (_, seed) =>
      bot(solo.view(solo.setup({ seed }), 'ann'), createRandom(seed)),
    ).filter(({ cards }) => cards[0] === '6D');
    // Chance would give a third.
    expect(wins.length).toBeGreaterThan(70);
  });
});

describe('a set', () => {
  const actions = { ...definition.actions, lay: { cards: 'cards' } };
  const withSet = (more) => defineGame({ ...definition, actions, ...more });

  it.each([
    ['a view', (set) => set.view(set.setup({ deck }), 'ann')],
    ['the reducer', (set) => set.reducer(set.setup({ deck }), chosen)],
  ])('that is listed in two orders is refused by %s', (_, call) => {
    const { code, message } = errorOf(() => call(withSet()));
    expect(code).toBe('invalid-definition');
    expect(message).toMatch(/two orders .* "lay", whose field "cards" .* 'sequence'/);
  });

  it('is refused so in a pack that repeats its cards, too', () => {
    const twice = [...deck, ...deck];
    const set = withSet({ cards: twice });
    expect(codeOf(() => set.view(set.setup({ deck: twice }), 'ann'))).toBe('invalid-definition');
  });

  it('may be listed twice in one order', () => {
    const set = withSet({ moves: () => [chosen, lay(...chosen.cards)] });
    expect(set.legalMoves(set.setup({ deck }), 'ann')).toEqual([lay('4S', '6D', '10C')]);
  });

  it('may come in two orders from a hand with equal cards', () => {
    const cards = ['7H', '8S', '7H'];
    const moves = ({ players }) => movesFor('lay', { cards: combinations(players.ann.hand, 2) });
    const set = withSet({ cards, moves });
    expect(set.legalMoves(set.setup({ deck: cards }), 'ann')).toHaveLength(2);
  });
});
