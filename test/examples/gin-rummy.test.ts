import { advanceMatch, loadMatch, matchResult, saveMatch, startMatch } from 'standard-deck-rules';
import { pilesOf } from 'standard-deck-rules/define';
import { describeEvents } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { deadwood, ginRummy as game, meldsOf } from '../../src/classics/gin-rummy';
import { after, cards, choices, stacked } from './table';

const seen = (state) => game.view(state, 'spectator');
/** Ann's ten cards, Ben's ten, the upcard, and the top of the stack. */
const deal = (text, rules = {}) => game.setup({ deck: stacked(text), rules });
const [pass, draw, take] = ['pass', 'draw', 'take'].map((type) => ({ type }));
const discard = (card) => ({ type: 'discard', card });
const knock = (card) => ({ type: 'knock', card });
const why = (state, move) =>
  game.whyIllegal(state, { ...move, player: game.activePlayers(state)[0] }).message;

const melds = '4S 5S 6S 9H 9D 9C JC QC KC';
const loose = 'AH 3H 5H 2D 4D 6D AC 3C 5C KH'; // 40 in all
/** Ann holds three melds and K♦. She takes the upcard, and knocks with the king. */
const knocked = (upcard, defender, rules = {}) =>
  after(game, deal(`${melds} KD ${defender} ${upcard}`, rules), [take, knock('KD')]);

/** Both draw and throw the same card away, until the deal is over. */
function idle(start) {
  let state = after(game, start, [pass, pass]);
  let turns = 0;
  for (; seen(state).roundsPlayed === seen(start).roundsPlayed; turns++) {
    state = after(game, state, [draw]);
    state = after(game, state, [discard(choices(game, state)[0])]);
  }
  return { state, turns };
}

test.each([
  ['no meld', loose, 40],
  ['an ace is low', 'AS 2S 3S QH KH AH', 21],
  ['a run stays in its suit', 'QS KS AH', 21],
  ['a card serves one meld, the dearer', '7S 7H 7D 8S 9S', 14],
  ['four of a rank lend one to a run', '7S 7H 7D 7C 8S 9S', 0],
  ['a long run is broken for a set', '3S 4S 5S 6S 7S 8S 9S 6H 6D', 0],
  ['three sets beat the longest run', '2S 3S 4S 5S 2H 2D 3H 3C 4D 4C', 5],
])('deadwood: %s', (_, hand, least) => {
  expect(deadwood(cards(hand))).toBe(least);
});

test('the upcard is offered to each, and then the non-dealer must draw', () => {
  const start = deal(`${melds} KD ${loose} 8H`);
  expect(choices(game, start)).toEqual(['pass', 'take']);
  expect(game.activePlayers(after(game, start, [pass]))).toEqual(['ben']);
  const refused = after(game, start, [pass, pass]);
  expect(game.legalMoves(refused)).toEqual([{ type: 'draw', player: 'ann' }]);
  expect(why(refused, take)).toContain('both passed the upcard');
});

test('a card that is taken cannot go straight back, and is remembered', () => {
  const taken = after(game, deal(`${melds} KD ${loose} 8H`), [pass, take]);
  expect(why(taken, discard('8H'))).toContain('cannot go straight back');
  const view = game.view(after(game, taken, [discard('KH')]), 'ann');
  const hand = pilesOf(game, view).find(({ place }) => place.player === 'ben');
  expect(hand.certain).toEqual(['8H']);
});

test('a knock needs 10 or less', () => {
  expect(seen(knocked('10H', loose)).totals).toEqual({ ann: 30, ben: 0 });
  const eleven = after(game, deal(`4S 5S 6S 9H 9D 9C 8D 2H AS KD ${loose} 7S`), [take]);
  expect(why(eleven, knock('KD'))).toContain('leaves 11 deadwood');
});

test.each([
  ['a knock scores the difference', '8H', loose, 32, 0],
  ['gin earns 25 more', '7S', loose, 65, 0],
  // 3♠, then 2♠, 7♠ and 9♠ go on Ann's melds, and 31 is left.
  ['cards are laid off, one on another', '8H', '2S 3S 7S 9S AH 3H 5H 2D 10D KH', 23, 0],
  ['nothing is laid off on gin', '10C', '2S 3S 7S 9S AH 3H 5H 2D 10D KH', 77, 0],
  // Laying off 7♠ would leave two sevens.
  ['a card is not laid off if it is better kept', '2C', '7S 7H 7D AH 3H 5H 2D 4D 10D KH', 33, 0],
  ['an undercut scores the difference and 25', '8H', 'AH 2H 3H 2D 3D 4D 3C 4C 5C AS', 0, 32],
  ['a tie is an undercut', '8H', 'AH 2H 3H 2D 3D 4D 3C 4C 5C 8D', 0, 25],
  ['laying off can undercut', '8H', 'AH 2H 3H 2D 3D 4D 3C 4C 5C 10C', 0, 33],
  ['gin cannot be undercut', '7S', 'AH 2H 3H 2D 3D 4D 3C 4C 5C 6C', 25, 0],
])('%s', (_, upcard, defender, ann, ben) => {
  const state = knocked(upcard, defender);
  expect(seen(state).totals).toEqual({ ann, ben });
  // The loser deals, so the winner is offered the next upcard.
  expect(game.activePlayers(state)).toEqual([ann > ben ? 'ann' : 'ben']);
});

test('the game ends at the target, or after one round if that is the rule', () => {
  const won = { winners: ['ann'], reason: 'target-reached', scores: { ann: 65, ben: 0 } };
  expect(game.outcome(knocked('7S', loose, { target: 50, bonuses: false }))).toEqual(won);
  expect(game.outcome(knocked('8H', loose, { oneRound: true })).reason).toBe('round-over');
});

test('a deal is drawn with two cards left, and after three in a row both may agree to stop', () => {
  const first = idle(knocked('8H', loose));
  expect(first.turns).toBe(29);
  expect(game.activePlayers(first.state)).toEqual(['ann']);
  const second = idle(first.state).state;
  expect(choices(game, second)).toEqual(['pass', 'take']);
  const third = idle(second).state;
  const [playOn, stop] = [{ type: 'play-on' }, { type: 'stop' }];
  expect(game.outcome(after(game, third, [stop, stop]))).toEqual({
    winners: ['ann'],
    reason: 'three-draws',
    scores: { ann: 32, ben: 0 },
  });
  for (const answers of [[playOn], [stop, playOn]]) {
    const next = after(game, third, answers);
    expect(seen(next)).toMatchObject({ activePlayers: ['ann'], stackSize: 31 });
    expect(choices(game, idle(next).state)).toEqual(['play-on', 'stop']);
  }
});

test('no deal is begun that could outlast the longest game', () => {
  const { state } = idle({ ...game.setup({ seed: 1 }), actionCount: 99_800 });
  expect(game.outcome(state).reason).toBe('longest-game');
});

test('a deal in which both only take discards is drawn after 80 turns', () => {
  let state = game.setup({ seed: 1 });
  for (let turn = 0; turn < 80; turn++) {
    expect(seen(state).roundsPlayed).toBe(0);
    state = after(game, state, [take]);
    state = after(game, state, [discard(choices(game, state)[0])]);
  }
  expect(seen(state)).toMatchObject({ roundsPlayed: 1, totals: { ann: 0, ben: 0 } });
});

test('meldsOf gives the sets and whole runs of the least deadwood', () => {
  expect(meldsOf(cards('7S 7H 7D 7C 8S 9S KH'))).toEqual(['7H 7D 7C', '7S 8S 9S'].map(cards));
  expect(meldsOf(cards('6S 2S 3S 4S 5S AS'))).toEqual([cards('AS 2S 3S 4S 5S 6S')]);
  expect(meldsOf(cards(loose))).toEqual([]);
});

test.each([[cards('7S 7S 7H')], [stacked('')], [undefined]])('a bad hand is refused', (hand) => {
  for (const read of [deadwood, meldsOf])
    expect(() => read(hand)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
});

test('the log tells the melds, the lay-offs and the deadwood', () => {
  const taken = after(game, deal(`${melds} KD 2S 3S 7S 9S AH 2H 3H 2D 10D KH 8H`), [take]);
  const lines = describeEvents(game, game.events(taken, { ...knock('KD'), player: 'ann' }, 'ben'));
  expect(lines.filter((line) => /melds|lays off|deadwood/.test(line))).toEqual([
    'Ann melds 9♣ 9♦ 9♥',
    'Ann melds 4♠ 5♠ 6♠',
    'Ann melds J♣ Q♣ K♣',
    'Ann has 8 deadwood: 8♥',
    'Ben melds A♥ 2♥ 3♥',
    'Ben lays off 2♠ 3♠ 7♠ 9♠',
    'Ben has 22 deadwood: K♥ 2♦ 10♦',
  ]);
});

test('a shutout doubles the game bonus, and a deal won is a box', () => {
  const { scores } = game.outcome(knocked('7S', loose, { target: 50 }));
  expect(scores).toEqual({ ann: 65 + 200 + 25, ben: 0 });
});

test('the first to the target wins, even if the boxes leave them behind', () => {
  const start = deal(`${melds} KD ${loose} 7S`);
  const data = { ...start.data, boxes: { ann: 1, ben: 7 } };
  const late = { ...start, data, totals: { ann: 35, ben: 99 }, roundsPlayed: 8 };
  expect(game.outcome(after(game, late, [take, knock('KD')]))).toEqual({
    reason: 'target-reached',
    winners: ['ann'],
    scores: { ann: 100 + 100 + 2 * 25, ben: 99 + 7 * 25 },
  });
});

test('a save of version 2 keeps its scores, with no bonuses', () => {
  const start = startMatch(game, {
    deck: stacked(`${melds} KD ${loose} 7S`),
    rules: { target: 50 },
  });
  const match = [take, knock('KD')].reduce(
    (now, move) => advanceMatch(game, now, { ...move, player: 'ann' }),
    start,
  );
  const scores = { ann: 65, ben: 0 };
  const result = {
    winners: ['ann'],
    outcome: { winners: ['ann'], reason: 'target-reached', scores },
  };
  const whenSaved = { gameVersion: 2, actionCount: 2, result };
  const old = { ...JSON.parse(saveMatch(game, match)), whenSaved, rules: { target: 50 } };
  const { outcome } = matchResult(game, loadMatch(game, JSON.stringify(old)));
  expect(outcome.scores).toEqual(scores);
});

test.each([
  ['8S', '8H', true],
  ['7H', '8H', false],
  ['QH', '10H', true],
  ['AD', 'AS', false],
  ['AD', '7S', true],
])('in Oklahoma, with %s turned up, a knock that keeps %s: %s', (upcard, drawn, isLegal) => {
  const start = deal(`${melds} KD ${loose} ${upcard} ${drawn}`, { oklahoma: true });
  const state = after(game, start, [pass, pass, draw]);
  const refusal = game.whyIllegal(state, { ...knock('KD'), player: 'ann' });
  expect(refusal?.details.reason).toBe(isLegal ? undefined : 'too-much-deadwood');
});

test('the player who leaves two cards in the stack may still knock', () => {
  let state = after(game, deal(`${melds} 2C AH 3H 5H 2D 4D 6D AC 3C 5C KH 8H`), [pass, pass, draw]);
  while (seen(state).stackSize > 2) {
    const { hand } = game.view(state, game.activePlayers(state)[0]);
    state = after(game, state, [discard(hand.at(-1)), draw]);
  }
  const last = after(game, state, [knock(game.view(state, 'ann').hand.at(-1))]);
  expect(seen(last).totals).toEqual({ ann: 38, ben: 0 });
});
