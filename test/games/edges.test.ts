// Positions that random games almost never reach, where a bound that is too tight would show.
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  crisisIn4D,
  explainEscape,
  fullDeck,
  loadMatch,
  matchLog,
  parseView,
  saveMatch,
  spaceStationEscape,
  stackDeck,
  startMatch,
} from '../../src';
import { encoding, expertBot, heuristicBot } from '../../src/bots';
import { describeEvents, formatView } from '../../src/text';
import { cards, viaJson } from '../support/helpers';
import { action } from './crisis-in-4d/scenario';
import { commit } from './space-station-escape/scenario';

function expectUsable(game, view) {
  const sent = viaJson(view);
  expect(parseView(game, sent)).toEqual(view);
  expect(formatView(game, sent)).not.toMatch(/undefined|NaN/);
  expect(
    encoding(game)
      .observe(sent)
      .filter((number) => !(number >= 0 && number <= 1)),
  ).toHaveLength(0);
  if (game === spaceStationEscape) {
    const values = (rounds) =>
      rounds.map(({ players }) => [players.agent.value, players.scientist.value]);
    expect(values(explainEscape(sent).rounds)).toEqual(values(view.results));
  }
  if (view.legalMoves.length === 0) return;
  const random = createRandom(view.actionCount);
  expect(game.view(game.parseState(viaJson(game.sample(sent, random))), view.viewer)).toEqual(view);
  expect(encoding(game).legalMask(sent).filter(Boolean)).toHaveLength(view.legalMoves.length);
  for (const bot of [expertBot, heuristicBot]) {
    expect(view.legalMoves).toContainEqual(bot(game)(sent, random));
  }
}

/** Plays `choose(state)` until it gives nothing, and takes all that play makes through JSON. */
function playThroughJson(game, options, choose) {
  const viewers = [...game.players, 'spectator'];
  let match = startMatch(game, options);
  for (let move = choose(match.state); move; move = choose(match.state)) {
    match = advanceMatch(game, viaJson(match), viaJson(move));
    expect(game.parseState(viaJson(match.state))).toEqual(match.state);
    for (const viewer of viewers) expectUsable(game, game.view(match.state, viewer));
  }
  expect(loadMatch(game, saveMatch(game, viaJson(match)))).toEqual(match);
  for (const viewer of viewers) {
    const events = viaJson(matchLog(game, match, viewer).flat());
    const lines = [...events.map(game.describeEvent), ...describeEvents(game, events)];
    expect(lines.join()).not.toMatch(/undefined|NaN/);
  }
  const last = game.view(match.state, 'spectator');
  if (last.outcome)
    expect(game.describeOutcome(viaJson(last.outcome))).not.toMatch(/undefined|NaN/);
  return last;
}

describe('Space Station Escape', () => {
  const game = spaceStationEscape;

  /** Each side is `'obstacles | hand'`, and each round the two commitments. Gives the last view. */
  function race({ agent, scientist, draws, rules }, rounds) {
    const part = (index) => ({
      agent: cards(agent.split('|')[index]),
      scientist: cards(scientist.split('|')[index]),
    });
    const wish = { obstacles: part(0), hands: part(1), draws: cards(draws), rules };
    const actions = rounds.flatMap((laid, index) =>
      game.players.map((player, seat) => commit(player, index + 1, laid[seat])),
    );
    const deck = stackDeck(game, wish, createRandom(1));
    return playThroughJson(game, { deck, rules }, ({ actionCount }) => actions[actionCount]);
  }
  const valuesIn = ({ results: [{ players }] }) => [players.agent.value, players.scientist.value];

  // 10 and 9 in the obstacle's suit, and a 10 of its colour, which counts one less.
  it.each([
    ['AS | 10S 9S 10C', 'AH | 10H 9H 10D'],
    ['8D | 10D 9D 10H', '8C | 10C 9C 10S'],
  ])('opens the greatest value, 28, with %s and %s', (agent, scientist) => {
    const laid = [agent, scientist].map((side) => side.split('|')[1]);
    expect(valuesIn(race({ agent, scientist }, [laid]))).toEqual([28, 28]);
  });

  it('opens the least value, -6, at the highest obstacles', () => {
    const deal = { agent: '10S | JH QH KH', scientist: '10H | JS QS KS' };
    expect(valuesIn(race(deal, [['/ JH QH KH', '/ JS QS KS']]))).toEqual([-6, -6]);
  });

  it('opens the greatest gear, 55', () => {
    // Nobody could keep five cards without refills, which bring back what each round spends.
    const deal = {
      agent: 'AS AC 2S 2C 3S | 4S KS QS JS 10S',
      scientist: 'AH AD 2H 2D 3H | 4H KH QH JH 10H',
      draws: '4C 4D 5S 5H 5C 5D 9S 9H',
      rules: { refillHands: true },
    };
    const rounds = [
      ['4S', '4H'],
      ['4C', '4D'],
      ['5S', '5H'],
      ['5C', '5D'],
      ['', ''],
    ];
    expect(race(deal, rounds).outcome).toEqual({
      winners: [],
      reason: 'dead-heat',
      gear: { agent: 55, scientist: 55 },
    });
  });

  const lanes = {
    agent: 'AS AC 2S 2C 3S | 4S 4C 5S 5C 6S',
    scientist: 'AH AD 2H 2D 3H | 4H 4D 5H 5D 6H',
  };

  it('opens the least gear, 0', () => {
    const rounds = [
      ['4S', '4H'],
      ['4C', '4D'],
      ['5S', '5H'],
      ['5C', '5D'],
      ['6S', '6H'],
    ];
    expect(race(lanes, rounds).outcome.gear).toEqual({ agent: 0, scientist: 0 });
  });

  it('opens the furthest places, with a rival whose hand is empty from round 3', () => {
    const rounds = [
      ['4S', '4H 5H 5D'],
      ['4C', '4D 6H'],
      ['5S', ''],
      ['5C', ''],
      ['6S', ''],
    ];
    const deal = { ...lanes, scientist: '10S 10C 9S 9C 8S | 4H 4D 5H 5D 6H' };
    const { players } = race(deal, rounds);
    expect([players.agent.position, players.scientist.position]).toEqual([5, 4]);
  });

  it('opens the smallest stack, and a second wound in the last round', () => {
    const deal = {
      agent: 'AS AC 2S 10S 10C | 4S 4C 5S 5C 6S',
      scientist: 'AH AD 2H 10H 10D | 4H 4D 5H 5D 6H',
      draws: '6C 7S 7C 6D 7H 7D 8S 8C JS 8H 8D JH 2C QS KS 2D QH KH JC QC KC JD QD KD',
      rules: { refillHands: true },
    };
    const black = ['4S 4C 5S', '5C 6S 6C', '7S 7C 8S', '2C JS QS', 'KS JC QC'];
    const red = ['4H 4D 5H', '5D 6H 6D', '7H 7D 8H', '2D JH QH', 'KH JD QD'];
    const last = race(
      deal,
      black.map((laid, index) => [laid, red[index]]),
    );
    expect(last).toMatchObject({
      round: 5,
      stackSize: 32 - 4 * 6,
      outcome: { reason: 'wounded-twice' },
    });
  });
});

describe('Crisis in 4D', () => {
  const game = crisisIn4D;
  const mixes = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
    daysPass: Boolean(bits & 1),
    quickActionDraw: Boolean(bits & 2),
    freeDiscards: Boolean(bits & 4),
  }));

  /** Everyone discards, jumps to clubs only on day 10 or for want of a discard, and ends with an ace. */
  function longestGame(rules) {
    const aces = cards('AS AH AD');
    const jumps = cards('2C 3C 4C 5C 6C 7C');
    const others = fullDeck.filter((card) => ![...jumps, ...aces].includes(card));
    const deck = [...jumps, ...others, ...aces];
    return playThroughJson(game, { deck, rules }, (state) => {
      const [player] = game.activePlayers(state);
      if (!player) return undefined;
      const { hand, mustJump, phase } = game.view(state, player);
      if (phase === 'quick-action') return { type: 'pass', player };
      const spare = hand.find((card) => ![...jumps, ...aces].includes(card));
      if (spare && !mustJump) return { type: 'discard', player, card: spare };
      return {
        type: 'play',
        player,
        card: [...jumps, ...aces].find((card) => hand.includes(card)),
      };
    });
  }

  it.each(mixes)('opens the longest game, of 52 cards and 9 passes, under %j', (rules) => {
    expect(longestGame(rules)).toMatchObject({
      actionCount: 61,
      outcome: { reason: 'dimensions-closed', winners: game.players },
    });
  });

  it('opens a time crash in which every card is discarded face down', () => {
    const last = playThroughJson(game, { seed: 1 }, (state) => game.legalMoves(state).at(-1));
    expect(last).toMatchObject({ actionCount: 52, outcome: { reason: 'time-crash' } });
    expect(last.players.jack.faceDownCount).toBe(18);
  });

  /** Plays these moves, which are written as in `'jack plays 7H'`. */
  function scripted(hands, rules, moves) {
    const deck = stackDeck(game, { hands, rules }, createRandom(1));
    return playThroughJson(
      game,
      { deck, rules },
      ({ actionCount }) => moves[actionCount] && action(moves[actionCount]),
    );
  }

  it('opens the shortest game, which nobody survives', () => {
    const moves = ['jack plays AS', 'jack passes', 'queen passes', 'king passes'];
    expect(scripted({ jack: ['AS'] }, {}, moves).outcome.reason).toBe('no-survivors');
  });

  // Everyone spends a face card in each collapse, so only the draws after turns are made good.
  it.each(mixes.filter(({ daysPass }) => !daysPass))(
    'opens the smallest hands under %j',
    (rules) => {
      const hands = {
        jack: cards('AS JH JD JC'),
        queen: cards('AH QH QD QC'),
        king: cards('AD KH KD KC'),
      };
      const moves = [
        ['jack', 'AS', 'H'],
        ['queen', 'AH', 'D'],
        ['king', 'AD', 'C'],
      ].flatMap(([first, ace, suit], turn) => [
        `${first} plays ${ace}`,
        ...[0, 1, 2]
          .map((place) => game.players[(turn + place) % 3])
          .map((player) => `${player} plays ${player[0].toUpperCase()}${suit}`),
      ]);
      const { players, outcome } = scripted(hands, rules, moves);
      expect(outcome.reason).toBe('dimensions-closed');
      expect(game.players.map((player) => players[player].handSize)).toEqual(
        rules.quickActionDraw ? [4, 4, 3] : [1, 1, 0],
      );
    },
  );
});
