import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  explainEscape,
  forfeitMatch,
  loadMatch,
  matchLog,
  matchResult,
  parseView,
  saveMatch,
  spaceStationEscape,
  startMatch,
  undoMatch,
  variantOf,
} from '../../src';
import {
  expertBot,
  heuristicBot,
  playMatch,
  playout,
  randomBot,
  searchBot,
  simulate,
} from '../../src/bots';
import { defineGame, displayOf, movesFor, pilesOf } from '../../src/define';
import { train } from '../../src/learning';
import { checkGame } from '../../src/testing';
import { describeEvents, formatView, parseMove } from '../../src/text';
import { codeOf, errorOf, viaJson } from '../support/helpers';
import { HighCard } from '../support/high-card';

const players = ['north', 'east', 'south', 'west'] as const;
// Each lays a card, twice round. North and south always win.
const pairs = defineGame({
  id: 'pairs',
  players,
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
  piles: { laid: 'everyone' },
  actions: { lay: { card: 'card' } },
  endings: ['done'],
  deal: (table) => players.forEach((player) => table.draw(table.players[player].hand, 3)),
  activePlayers: ({ piles }) => [players[piles.laid.length % 4]],
  moves: (table, player) => movesFor('lay', { card: table.players[player].hand }),
  apply(table, { card }) {
    table.move(card, table.piles.laid);
    if (table.piles.laid.length === 8) table.end({ reason: 'done', winners: ['north'] });
  },
  rateMove: (table, { player, card }) => -table.players[player].hand.indexOf(card),
  describeOutcome: () => 'North and South win, as ever',
});

const notFirst = (_, moves) => (moves.length > 1 ? moves.slice(1) : moves);
const losersOf = (game) => (outcome) => ({
  ...outcome,
  winners: game.players.filter((player) => !outcome.winners.includes(player)),
});

describe.each([crisisIn4D, spaceStationEscape, pairs])('a variant of $id', (game) => {
  const variant = variantOf(game, { id: 'ours', moves: notFirst, outcome: losersOf(game) });
  const [first] = game.players;
  const match = playMatch(variant, { bots: heuristicBot(variant), seed: 1 });

  it('offers and accepts only the moves that it keeps', () => {
    const state = variant.setup({ seed: 1 });
    const [dropped, ...kept] = game.legalMoves(game.setup({ seed: 1 }), first);
    const view = parseView(variant, viaJson(variant.view(state, first)));
    expect(variant.legalMoves(state, first)).toEqual(kept);
    expect(view).toMatchObject({ game: 'ours', legalMoves: kept });
    expect(variant.whyIllegal(view, dropped)?.code).toBe('illegal-move');
    expect(codeOf(() => variant.reducer(state, dropped))).toBe('illegal-move');
    expect(parseMove(variant, view, variant.actionKey(kept[0]))).toEqual(kept[0]);
  });

  it('tells one outcome in the state, the views, the log and the result', () => {
    const usual = game.outcome(match.actions.reduce(game.reducer, game.setup({ seed: 1 })));
    const outcome = losersOf(game)(usual);
    const view = parseView(variant, viaJson(variant.view(match.state, first)));
    const log = matchLog(variant, match, first).flat();
    expect(variant.outcome(viaJson(match.state))).toEqual(outcome);
    expect(view.outcome).toEqual(outcome);
    expect(log.at(-1)).toEqual({ type: 'game-over', outcome });
    expect(matchResult(variant, match)).toMatchObject({ winners: outcome.winners, outcome });
    const words = variant.describeOutcome(outcome);
    expect(describeEvents(variant, log).at(-1)).toBe(words);
    expect(formatView(variant, view).replace(/\s+/g, ' ')).toContain(words);
    for (const winner of usual.winners) expect(words.toLowerCase()).not.toContain(winner);
  });

  it("saves, loads and undoes, and does not take the original's saves and states", () => {
    expect(loadMatch(variant, saveMatch(variant, match))).toEqual(match);
    expect(undoMatch(variant, match, 1).actions).toEqual(match.actions.slice(0, 1));
    expect(codeOf(() => loadMatch(game, saveMatch(variant, match)))).toBe('invalid-save');
    expect(codeOf(() => variant.parseState(game.setup()))).toBe('invalid-state');
  });

  it('has bots that keep to its moves', () => {
    const search = searchBot(variant, { iterations: 10, policy: 'heuristic' });
    const experts = game === pairs ? [] : [expertBot(variant)];
    for (const bots of [randomBot(variant), heuristicBot(variant), search, ...experts]) {
      playMatch(variant, { bots, seed: 2 }).actions.reduce(
        (state, action) => {
          expect(notFirst(null, game.legalMoves(state, action.player))).toContainEqual(action);
          return game.reducer(state, action);
        },
        game.setup({ seed: 2 }),
      );
    }
  });

  it('keeps the laws', () => {
    expect(() => checkGame(variant, { runs: 3 })).not.toThrow();
  });

  it('can be varied again', () => {
    const again = variantOf(variant, { id: 'again', moves: notFirst, outcome: losersOf(game) });
    const moves = game.legalMoves(game.setup({ seed: 1 }), first);
    expect(again.legalMoves(again.setup({ seed: 1 }), first)).toEqual(moves.slice(2));
    const { actions, state } = playMatch(again, { bots: heuristicBot(again), seed: 1 });
    const usual = game.outcome(actions.reduce(game.reducer, game.setup({ seed: 1 })));
    expect(again.outcome(viaJson(state))).toEqual(usual);
  });
});

describe('a variant of a defined game', () => {
  const eastWins = variantOf(pairs, {
    id: 'east-wins',
    outcome: (outcome) => ({ ...outcome, winners: ['east'] }),
  });
  const narrow = variantOf(pairs, { id: 'narrow', name: 'Narrow', moves: notFirst });

  it('keeps its teams, in an outcome and in a forfeit', () => {
    expect(playout(eastWins, eastWins.setup(), Math.random).winners).toEqual(['east', 'west']);
    expect(eastWins.describeOutcome({ winners: ['east', 'west'], reason: 'done' })).toBe(
      'East and West win: done',
    );
    const left = forfeitMatch(eastWins, startMatch(eastWins), 'west', 'resigned');
    expect(matchResult(eastWins, left).winners).toEqual(['north', 'south']);
  });

  it('keeps its words where the outcome is unchanged, its memory and its display', () => {
    const view = narrow.view(narrow.setup(), 'north');
    expect(narrow.describeOutcome({ winners: ['north', 'south'], reason: 'done' })).toMatch(/ever/);
    expect(formatView(narrow, view)).toMatch(/^Narrow/);
    expect(pilesOf(narrow, view)).toBeDefined();
    expect(displayOf(narrow, view).hand).toHaveLength(3);
  });

  it("plays the best move that is left by the original's rules of thumb", () => {
    const view = narrow.view(narrow.setup(), 'north');
    expect(heuristicBot(narrow)(view, Math.random).card).toBe(view.hand[1]);
  });

  it('can be trained', async () => {
    expect(await train(narrow, { games: 20, seed: 1 })).toBeDefined();
  });
});

it('never lets two share a win in the example of the manual', () => {
  const winnerTakesAll = variantOf(crisisIn4D, {
    id: 'winner-takes-all',
    outcome: (outcome) => (outcome.winners.length > 1 ? { ...outcome, winners: [] } : outcome),
  });
  const run = (game) => simulate(game, { bots: heuristicBot(game), count: 50, seed: 1 });
  const [usual, varied] = [crisisIn4D, winnerTakesAll].map(run);
  const shared = usual.endings['dimensions-closed'].count;
  expect(shared).toBeGreaterThan(0);
  expect(varied.noWinner.count).toBe(usual.noWinner.count + shared);
});

it("gives `moves` a view that the original's calls accept, and moves for an absent seat", () => {
  const noCollapses = variantOf(crisisIn4D, {
    id: 'calm',
    moves: (view, moves) => moves.filter((move) => !crisisIn4D.preview(view, move).collapse),
  });
  let match = forfeitMatch(noCollapses, startMatch(noCollapses, { seed: 3 }), 'jack', 'resigned');
  const bot = randomBot(noCollapses);
  for (let step = 0; step < 60 && !matchResult(noCollapses, match); step++) {
    const view = noCollapses.view(match.state, noCollapses.activePlayers(match.state)[0]);
    match = advanceMatch(noCollapses, match, bot(view, createRandom(step)));
  }
  expect(noCollapses.view(match.state, 'king').collapsed).toEqual([]);
});

it('explains the rounds of a variant of Escape', () => {
  const game = variantOf(spaceStationEscape, { id: 'ours', outcome: losersOf(spaceStationEscape) });
  const view = game.view(playMatch(game, { bots: randomBot(game), seed: 1 }).state, 'agent');
  expect(explainEscape(view).rounds).toHaveLength(view.results.length);
});

it.each([
  ['no moves', { moves: () => [] }, /one move or more/],
  ['a new move', { moves: () => [{ type: 'pass', player: 'jack' }] }, /was not offered/],
  ['no move at all', { moves: () => [7] }, /an action/],
  ['a stranger', { outcome: (outcome) => ({ ...outcome, winners: ['ace'] }) }, /winners/],
  ['a new ending', { outcome: (outcome) => ({ ...outcome, reason: 'whim' }) }, /reason/],
  ['no outcome', { outcome: () => null }, /outcome/],
])('blames a variant that gives %s', (_, changes, words) => {
  const game = variantOf(crisisIn4D, { id: 'bad', ...changes });
  expect(errorOf(() => playout(game, game.setup({ seed: 1 }), createRandom(1)))).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringMatching(words),
  });
});

it.each([
  [crisisIn4D, {}, /id/],
  [crisisIn4D, { id: 'x', moves: [] }, /moves must be a function/],
  [crisisIn4D, { id: 'x', reducer: () => 0 }, /reducer/],
  [new HighCard(), { id: 'x' }, /written by hand/],
])('refuses bad options (%#)', (game, options, words) => {
  expect(errorOf(() => variantOf(game, options))).toMatchObject({
    code: 'invalid-options',
    message: expect.stringMatching(words),
  });
});

it('is named by each call that cannot serve a spread game', () => {
  const spread = (game) => ({ ...game, outcome: (state) => game.outcome(state) });
  const view = pairs.view(pairs.setup(), 'north');
  for (const call of [
    () => heuristicBot(spread(crisisIn4D)),
    () => expertBot(spread(crisisIn4D)),
    () => pilesOf(spread(pairs), view),
    () => displayOf(spread(pairs), view),
  ]) {
    expect(errorOf(call)).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining('variantOf'),
    });
  }
});
