import {
  advanceMatch,
  crisisIn4D,
  loadMatch,
  rankOf,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { simulate } from 'standard-deck-rules/bots';
import { defineGame, movesFor, nextPlayer } from 'standard-deck-rules/define';
import { describe, expect, it } from 'vitest';
import { errorOf, viaJson } from '../support/helpers';

// Ann holds 2♠, and must never learn that Ben holds 3♦.
const deck = ['2S', '3D', '4H', 'RJ'];
const secret = /3[Dd♦]|RJ|joker/;
const definition = {
  id: 'secrets',
  players: ['ann', 'ben'],
  cards: deck,
  actions: { play: { card: 'card' }, give: { cards: 'cards' }, bid: { amount: 'number' } },
  announcements: { said: { amount: 'number' } },
  endings: ['done'],
  deal({ draw, players }) {
    draw(players.ann.hand);
    draw(players.ben.hand);
  },
  activePlayers: () => ['ann'],
  moves: ({ players }, player) => movesFor('play', { card: players[player].hand }),
  apply: ({ end }) => end({ reason: 'done', winners: [] }),
};
const play = { type: 'play', player: 'ann', card: '2S' };

/** No message or stack in the chain of causes names the card, and the details do. */
function expectSecret(call, code, card = secret) {
  const error = errorOf(call);
  expect(error.code).toBe(code);
  for (let at = error; at; at = at.cause) {
    expect(at.message).not.toMatch(card);
    expect(at.stack?.split('\n')[0] ?? '').not.toMatch(card);
  }
  expect(error.message).toContain('[hidden card]');
  expect(error.details.fullMessage).toMatch(card);
  return error;
}

function playWith(changes) {
  const game = defineGame({ ...definition, ...changes });
  game.view(game.reducer(game.setup({ deck }), play), 'ann');
}
const applying = (misuse) => () =>
  playWith({ apply: (table) => misuse(table, table.players.ben.hand[0]) });

it('names the card of a misuse in its details', () => {
  const move = applying(({ move, stack, players }, card) => move(card, stack, players.ann.hand));
  expect(expectSecret(move, 'invalid-definition')).toMatchObject({
    message: 'table.move needs a card of that pile; found [hidden card]',
    details: { card: '3D', fullMessage: 'table.move needs a card of that pile; found "3D"' },
  });
});

it.each([
  ['a pile', ({ move }, card) => move('2S', card)],
  ['a card in lower case', ({ move, stack }, card) => move(card.toLowerCase(), stack)],
  ['a joined list', ({ move, stack }, card) => move(`2S,${card}`, stack)],
  ['a count', ({ draw, stack }, card) => draw(stack, card)],
  ['a player to show', ({ reveal }, card) => reveal('2S', card)],
  ['a card to show', ({ reveal, stack }, card) => reveal(card, 'ann', stack)],
  ['a field of an announcement', ({ announce }, amount) => announce({ type: 'said', amount })],
  ['the type of an announcement', ({ announce }, type) => announce({ type })],
  ['a score', ({ endRound }, card) => endRound({ ann: card, ben: 0 })],
  ['a winner', ({ end }, card) => end({ reason: 'done', winners: [card] })],
  ['a key of data', ({ data }, card) => void (data[card] = new Set())],
])('keeps a card secret that the rules give as %s', (_, misuse) => {
  expectSecret(applying(misuse), 'invalid-definition');
});

it.each([
  ['activePlayers', () => ['3D']],
  ['moves', () => ['3D']],
  ['moves', () => [play, { type: 'give', cards: ['3D', '3D'] }]],
  ['moves', () => [play, { type: 'bid', amount: '3D' }]],
])('keeps a card secret that %s gives', (name, give) => {
  expectSecret(() => playWith({ [name]: give, apply() {} }), 'invalid-definition');
});

it('keeps a card secret that the rules give to a helper', () => {
  expectSecret(
    applying(({ stack }) => rankOf(stack[0])),
    'invalid-card',
  );
  expectSecret(
    applying((_, card) => nextPlayer(['ann'], card)),
    'invalid-options',
  );
});

describe.each([defineGame({ ...definition, cards: undefined }), crisisIn4D])('in $id', (game) => {
  const opening = startMatch(game, { seed: 1 });
  const [player] = game.activePlayers(opening.state);
  const move = game.legalMoves(opening.state, player).find(({ card }) => card);
  const match = advanceMatch(game, opening, move);
  const [card, ...rest] = opening.state.stack;
  const named = RegExp(`${card.slice(0, -1)}[SHDC♠♥♦♣]`);
  const actions = [{ ...move, card }];

  it('a damaged state names no card', () => {
    const state = { ...viaJson(opening.state), stack: [rest[0], ...rest] };
    expectSecret(() => game.view(state, player), 'invalid-state', named);
  });

  it.each([
    ['deck', { deck: match.deck.filter((each) => each !== card) }],
    ['action', { actions }],
  ])('a match or a save with a damaged %s names no card', (_, damage) => {
    expectSecret(() => saveMatch(game, { ...viaJson(match), ...damage }), 'invalid-state', named);
    const text = JSON.stringify({ ...JSON.parse(saveMatch(game, match)), ...damage });
    expectSecret(() => loadMatch(game, text), 'invalid-save', named);
  });

  it('a refusal still names the card that its player tried, and adds nothing to its details', () => {
    const { message, details } = game.whyIllegal(opening.state, actions[0]);
    expect(message).toMatch(named);
    expect(details).not.toHaveProperty('fullMessage');
  });
});

it("keeps a bot's cards secret when its move is refused", () => {
  const game = defineGame({ ...definition, activePlayers: () => ['ben'] });
  const bot = () => ({ type: 'bid', player: 'ben', amount: 1 });
  const run = () => simulate(game, { bots: { ann: bot, ben: bot }, count: 1, seed: 1 });
  expectSecret(run, 'illegal-move', /[234][♠♦♥]|joker/);
});
