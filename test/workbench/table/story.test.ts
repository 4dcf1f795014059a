import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  advanceMatch,
  crisisIn4D as crisis,
  forfeitMatch,
  fullDeck,
  matchLog,
  spaceStationEscape as escape,
  startMatch,
} from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, test } from 'vitest';
import { golf } from '../../../docs/examples/games/golf';
import { hearts } from '../../../docs/examples/games/hearts';
import { spades } from '../../../docs/examples/games/spades';
import { crisisKit } from '../../../src/workbench/table/page/crisis/kit';
import { escapeKit } from '../../../src/workbench/table/page/escape/kit';
import { plainKit } from '../../../src/workbench/table/page/plain/kit';
import { entriesOf } from '../../../src/workbench/table/page/story/entries';
import { pauseIn } from '../../../src/workbench/table/page/story/pause';

const kitOf = (game) => [crisisKit, escapeKit].find((kit) => kit.game === game) ?? plainKit(game);
const resign = (game, match, player = game.players[0]) =>
  forfeitMatch(game, match, player, 'resigned');
const entries = (game, match) =>
  entriesOf(kitOf(game), match, matchLog(game, match, game.players[0]));
const after = (game, match, ...actions) =>
  actions.reduce((now, action) => advanceMatch(game, now, action), match);
const step = (game, match) => after(game, match, game.legalMoves(match.state)[0]);

/** Each says "go" in turn. Cat's ends `rounds` rounds at once, or the game if it has `winners`. */
const relay = ({ winners, rounds = 1, isOut = () => false }) =>
  defineGame({
    id: 'relay',
    players: ['ann', 'bob', 'cat'],
    actions: { go: {} },
    endings: ['done'],
    data: { turn: 0 },
    deal: (table) => void table.draw(table.players.ann.hand),
    activePlayers: ({ data }) => [['ann', 'bob', 'cat'][data.turn % 3]],
    moves: () => [{ type: 'go' }],
    isOut,
    apply(table, { player }) {
      table.data.turn++;
      if (player !== 'cat') return;
      if (winners) return table.end({ reason: 'done', winners });
      for (let round = 0; round < rounds; round++) {
        table.endRound({ ann: 1, bob: -2, cat: 0 });
        table.gather();
        table.draw(table.players.ann.hand);
      }
    },
  });

describe('a forfeit', () => {
  const rows = (game, match) => entries(game, match).map(({ sentences }) => sentences.join('. '));

  test.for([
    [spades, ['North resigns', 'East and West win: North resigned']],
    [escape, ['The agent resigns', 'The scientist wins: the agent resigned']],
  ])('that ends the match is all of the log (%#)', ([game, words]) => {
    expect(rows(game, resign(game, startMatch(game, { seed: 1 })))).toEqual(words);
  });

  test.for([
    [['bob'], 'Bob wins: done'],
    [[], 'Nobody wins: done'],
    [['ann'], 'Bob and Cat win: Ann resigned'],
    [['ann', 'cat'], 'Cat wins: Ann resigned'],
  ])('stands in the log, which ends as the game does (%#)', ([winners, words]) => {
    const game = relay({ winners });
    const match = step(game, step(game, resign(game, startMatch(game))));
    expect(entries(game, match)).toEqual([
      { sentences: ['Ann resigns'] },
      { automatic: 'The table moves for Ann, who left:', sentences: ['Ann goes'] },
      { sentences: ['Bob goes'] },
      { sentences: ['Cat goes'] },
      { sentences: [words] },
    ]);
  });

  test('is told after the move that came before it', () => {
    const game = relay({});
    const match = forfeitMatch(game, step(game, startMatch(game)), 'cat', 'timed-out');
    expect(rows(game, match)).toEqual(['Ann goes', 'Cat runs out of time']);
  });

  test.for([crisis, escape, spades, golf])('by the clock is no resignation in $name', (game) => {
    const [seat] = game.players;
    const match = forfeitMatch(game, startMatch(game, { seed: 1 }), seat, 'timed-out');
    const view = game.view(match.state, seat);
    const events = matchLog(game, match, seat).flat();
    const board = createElement(kitOf(game).Board, { game, view, events, over: true, draft: null });
    const page = renderToStaticMarkup(board);
    expect(page).toContain('You ran out of time.');
    expect(`${page} ${rows(game, match)}`).not.toMatch(/resign/i);
  });

  test('leaves a secret move to whoever made it, though it is told later', () => {
    const start = startMatch(hearts, { seed: 1 });
    const passed = (match) => [1, 2, 3].reduce((now) => step(hearts, now), match);
    const marked = (match) => entries(hearts, match).filter(({ automatic }) => automatic);
    const ofPass = ({ sentences }) => sentences.some((line) => line.startsWith('North gives'));
    expect(marked(passed(resign(hearts, start))).filter(ofPass)).toHaveLength(1);
    expect(marked(passed(resign(hearts, step(hearts, start)))).filter(ofPass)).toEqual([]);
  });
});

test('the log has no row for a move that tells nothing yet', () => {
  expect(entries(hearts, step(hearts, startMatch(hearts, { seed: 1 })))).toEqual([]);
});

describe('the end of a round', () => {
  const endOf = (game, match, seen = 0, seat = 'ann') =>
    pauseIn(game, match, seat, matchLog(game, match, seat), seen);
  const twoMoves = (game) => step(game, step(game, startMatch(game, { deck: fullDeck })));

  test('shows the view at it and the events up to it, until somebody moves', () => {
    const game = relay({});
    const before = twoMoves(game);
    const ended = step(game, before);
    const end = endOf(game, ended);
    expect(end).toMatchObject({ round: 1, scores: { bob: -2 }, totals: { ann: 1 } });
    expect(end.view).toMatchObject({ isRoundEnd: true, data: { turn: 3 }, hand: [fullDeck[0]] });
    expect(end.log.at(-1).map(({ type }) => type)).toEqual(['acted', 'round-ended']);
    expect(endOf(game, ended, end.log.flat().length)).toBeNull();
    expect(endOf(game, before)).toBeNull();
    expect(endOf(game, step(game, ended))).toBeNull();
  });

  test('comes twice if one move ends two rounds', () => {
    const game = relay({ rounds: 2 });
    const match = step(game, twoMoves(game));
    const second = endOf(game, match, endOf(game, match).log.flat().length);
    expect(second).toMatchObject({ round: 2, totals: { ann: 2, bob: -4 }, view: null });
  });

  test.for(['ann', 'cat'])('waits though the match moves for %s, who left', (leaver) => {
    const game = relay({});
    let match = resign(game, twoMoves(game), leaver);
    if (leaver === 'ann') match = step(game, match);
    expect(endOf(game, match, 0, 'bob')).toMatchObject({ round: 1, view: { data: { turn: 3 } } });
  });

  test('waits for a player whom it puts out, but not for one who was out already', () => {
    const outFrom = (turn) =>
      relay({ isOut: ({ data }, player) => player === 'ann' && data.turn >= turn });
    const ends = [3, 1].map(outFrom).map((game) => endOf(game, step(game, twoMoves(game))));
    expect(ends.map(Boolean)).toEqual([true, false]);
  });
});

test.for([
  [crisis, 'daysPass', 'Days do not pass', 'a day passes'],
  [crisis, 'quickActionDraw', 'draws no card', 'draw at once'],
  [escape, 'refillHands', 'Nobody draws', 'draw back up to five'],
])('the rules text follows a house rule (%#)', ([game, rule, off, on]) => {
  const says = (value) => {
    const text = JSON.stringify(kitOf(game).howToPlay({ ...game.defaultRules, [rule]: value }));
    return [off, on].filter((words) => text.includes(words));
  };
  expect([says(false), says(true)]).toEqual([[off], [on]]);
});
