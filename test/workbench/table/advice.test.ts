// What hints, warnings and reviews find. The browser's tests check how they are shown.
import { createRandom, crisisIn4D, spaceStationEscape } from 'standard-deck-rules';
import { botFor } from 'standard-deck-rules/bots';
import { freecell } from 'standard-deck-rules/games/freecell';
import { describe, expect, test } from 'vitest';
import { findHint, loses } from '../../../src/workbench/common/hint';
import { findMistakes } from '../../../src/workbench/table/page/advice/judging';
import { warningOf } from '../../../src/workbench/table/page/crisis/warnings';
import { crisis, crisisMove, lastRound, thirdAce } from './edges';

function finish(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

const viewOf = (match, player = 'jack') => crisisIn4D.view(match.state, player);
const plainHands = '10H 9H 8C AD / 6D 2S 4S QH / 4D 3S 5S KH';
const dayTen = (more = '') => crisis(plainHands, `jack 10H, queen -2S, king -3S, ${more}`);
/** The queen has collapsed spades and the others have left. The jack, who has no face card, is last. */
const trapped = () =>
  crisis('2H 3H 4H 5H / AS QH 2D 3D / KH 2C 3C 4C', 'jack -2H, queen AS, queen QH, king KH');

describe('a hint', () => {
  test('gives a move that is nearly the best a close figure, the same each time', () => {
    const game = spaceStationEscape;
    const view = game.view(lastRound().state, 'agent');
    const hint = finish(findHint(game, view));
    expect(hint.moves).toHaveLength(view.legalMoves.length);
    const ten = hint.moves.find(({ action }) => game.describeAction(view, action) === 'Commit 10♦');
    const [low, high] = ten.figure.interval;
    expect(ten.figure.value).toBeGreaterThan(0.85);
    expect(high - low).toBeLessThan(0.15);
    const values = hint.moves.flatMap(({ figure }) => figure?.value ?? []);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(hint.verdict).toBeNull();
    expect(finish(findHint(game, view))).toEqual(hint);
  });

  test.for([crisisIn4D, spaceStationEscape, freecell])(
    "in $name is the hard bot's move, and no figure speaks against it",
    { timeout: 60_000 },
    (game) => {
      const state = game.setup({ seed: 'hint' });
      const view = game.view(state, game.activePlayers(state)[0]);
      const { moves, verdict } = finish(findHint(game, view));
      const [{ action, figure }, ...others] = moves;
      expect(action).toEqual(botFor(game, 'hard')(view, createRandom('hint')));
      for (const other of others.filter((move) => move.figure))
        expect(other.figure.value).toBeLessThanOrEqual(figure.value);
      expect(verdict).not.toBe('hopeless');
    },
  );

  test('puts fatal moves last, with no figure', () => {
    const { moves } = finish(findHint(crisisIn4D, viewOf(thirdAce())));
    expect(moves[0]).toMatchObject({ isFatal: false, figure: { value: 1 } });
    expect(moves.slice(-4)).toMatchObject(Array(4).fill({ isFatal: true, figure: null }));
  });

  test.for([
    ['lost', trapped],
    // He is in the collapse, and can move only the others. No bot would move him.
    ['hopeless', () => crisis('AS QH 2H 3H / 2D 3D 4D 5D / 2C 3C 4C 5C', 'jack AS')],
    ['forced', () => crisis(plainHands, 'jack AD')],
    // The third collapse is under way, and the jack is clear of it wherever he goes.
    [
      'level',
      () =>
        crisis(
          '10C AS JC QC / AH 2C 3C 4C / AD 5C 6C 7C',
          'jack 10C, queen AH, queen, king, jack, king AD, king, jack, queen, jack AS',
        ),
    ],
  ])('says when the choice is %s', ([verdict, position]) => {
    expect(finish(findHint(crisisIn4D, viewOf(position()))).verdict).toBe(verdict);
  });
});

describe('a warning in Crisis', () => {
  const nextTurn = 'Risky: your next turn begins on day 10. Jump then, or be caught.';
  const third = 'You win: the third collapse ends the game.';
  const daysPass = { daysPass: true };
  const spades = '10H AS 2H 3H / 2D 3D 4D 5D / 2C 3C 4C 5C';
  const lateAce = '2H 3H 4H 5H / AS 2D 3D 4D / 2C 3C 4C 5C';
  test.for([
    ['a third ace on day 10', thirdAce(), 'jack AS', third],
    ['a pass after it', thirdAce('jack AS'), 'jack', third],
    ['a third ace on yourself', thirdAce(), 'jack AC', /^Risky: you are caught in clubs/],
    ['a jump to day 10', crisis(plainHands), 'jack 10H', nextTurn],
    ['a jump to day 9', crisis(plainHands), 'jack 9H', ''],
    ['a jump to day 9 as days pass', crisis(plainHands, '', daysPass), 'jack 9H', nextTurn],
    ['a jump to day 8 as days pass', crisis(plainHands, '', daysPass), 'jack 8C', ''],
    [
      'a stay on day 9 as days pass',
      crisis(plainHands, 'jack 8C, queen -2S, king -3S', daysPass),
      'jack -9H',
      nextTurn,
    ],
    ['a pass on day 10', dayTen('jack AD'), 'jack', /caught on day 10, unless a rival moves you\./],
    [
      'an ace on day 10 that may catch both rivals',
      crisis(spades, 'jack 10H, queen -2D, king -2C'),
      'jack AS',
      'Risky: you are caught on day 10, unless a face card moves you or nobody gets out.',
    ],
    [
      'the last pass, with both rivals caught',
      crisis(lateAce, 'jack 2H, queen AS, queen, king'),
      'jack',
      'You win: nobody else gets out.',
    ],
    [
      'a pass that a rival has yet to answer',
      crisis(spades, 'jack 2H, queen -2D, king -2C, jack AS'),
      'jack',
      'Left in spades: the queen and the king.',
    ],
  ])('is right for %s', ([, match, move, expected]) => {
    const [view, action] = [viewOf(match), crisisMove(move)];
    const { text, danger } = warningOf(crisisIn4D, view, action, loses(crisisIn4D, view, action));
    expect(text).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
    expect(danger).toBe(/^(Risky|Fatal)/.exec(text)?.[0].toLowerCase() ?? null);
  });
});

describe('a review', () => {
  const review = (...moves) =>
    finish(
      findMistakes(
        crisisIn4D,
        moves.map(([match, move]) => ({ view: viewOf(match), action: crisisMove(move) })),
      ),
    );

  test('names a fatal move, even where the others won next to nothing', () => {
    // On day 10 with no jump, only an ace and then a rival's mercy could save the jack.
    const match = crisis(
      '10H AD QH KH / 2D 3D 4D 5D / 2C 3C 4C 5C',
      'jack 10H, queen -2D, king 2C',
    );
    const view = viewOf(match);
    const hopeful = [crisisMove('jack AD'), crisisMove('jack -AD')];
    const decision = { view: { ...view, legalMoves: hopeful }, action: hopeful[1] };
    const [mistake] = finish(findMistakes(crisisIn4D, [decision]));
    expect(mistake).toMatchObject({ isFatal: true, better: hopeful[0] });
    expect(mistake.betterValue).toBeLessThan(0.05);
  });

  test('finds no fault in the moves of the hard bot', () => {
    const game = spaceStationEscape;
    const decisions = [1, 2, 3, 4, 5, 6].map((seed) => {
      const view = game.view(game.setup({ seed }), 'agent');
      return { view, action: botFor(game, 'hard')(view, createRandom(seed)) };
    });
    expect(finish(findMistakes(game, decisions))).toEqual([]);
  });

  test('says where the game was lost, unless a fatal move had lost it', () => {
    expect(review([trapped(), 'jack'])).toMatchObject([{ isFatal: true, better: null }]);
    expect(review([thirdAce(), 'jack -AC'], [trapped(), 'jack'])).toMatchObject([
      { number: 1, isFatal: true, betterValue: 1 },
    ]);
  });
});
