import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  advanceMatch,
  crisisIn4D as crisis,
  forfeitMatch,
  formatCard,
  matchLog,
  spaceStationEscape as escape,
  startMatch,
} from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { followRoom } from 'standard-deck-rules/room';
import { describe, expect, test } from 'vitest';
import { cabo } from '../../../src/classics/cabo';
import { golf } from '../../../src/classics/golf';
import { hearts } from '../../../src/classics/hearts';
import { spades } from '../../../src/classics/spades';
import { askSoloRoom, openSoloRoom, wakeSoloRoom } from '../../../src/workbench/common/solo-room';
import { crisisKit } from '../../../src/workbench/table/page/crisis/kit';
import { escapeKit } from '../../../src/workbench/table/page/escape/kit';
import { feltKit } from '../../../src/workbench/table/page/felt/kit';
import { chaptersOf } from '../../../src/workbench/table/page/story/chapters';
import { closingOf } from '../../../src/workbench/table/page/story/closing';
import { entriesOf } from '../../../src/workbench/table/page/story/entries';
import { pauseIn } from '../../../src/workbench/table/page/story/pause';
import { seenAfter } from '../../../src/workbench/table/page/story/seen';
import { tellerFor } from '../../../src/workbench/table/page/story/telling';

const kitOf = (game) => [crisisKit, escapeKit].find((kit) => kit.game === game) ?? feltKit(game);
const resign = (game, match, player = game.players[0]) =>
  forfeitMatch(game, match, player, 'resigned');
const chapters = (game, match, viewer = game.players[0]) =>
  chaptersOf(kitOf(game), matchLog(game, match, viewer).flat());
const entries = (game, match) =>
  entriesOf(game, tellerFor(kitOf(game), 'spectator'), chapters(game, match));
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

describe.for([crisis, escape, hearts, spades, golf])('a whole game of $name', (game) => {
  const matches = [startMatch(game, { seed: 2 })];
  while (!game.outcome(matches.at(-1).state) && matches.length < 70)
    matches.push(step(game, matches.at(-1)));

  test.for([game.players[0], 'spectator'])('is told to %s move by move', (viewer) => {
    const match = matches.at(-1);
    const moves = chapters(game, match, viewer).filter(({ chooser }) => chooser);
    expect(moves.map(({ chooser }) => chooser)).toEqual(match.actions.map(({ player }) => player));
    expect(moves.map(({ events }) => events)).toEqual(
      matchLog(game, match, viewer).map((own) => own.filter(({ type }) => type !== 'game-over')),
    );
  });

  test('is drawn for a spectator, who is never taken for a player', () => {
    for (const match of [...matches.slice(0, 8), matches.at(-1), resign(game, matches[1])]) {
      const view = game.view(match.state, 'spectator');
      const events = matchLog(game, match, 'spectator').flat();
      const props = { game, view, events, over: view.outcome !== null, draft: null };
      const text = renderToStaticMarkup(createElement(kitOf(game).Board, props))
        .replace(/<[^>]*>/g, ' ')
        .replace('You are watching.', '');
      expect(text).not.toMatch(/\b(you|yours?|spectator|undefined|NaN)\b/i);
    }
  });
});

test('the log has no row for a move that tells nothing yet', () => {
  expect(entries(hearts, step(hearts, startMatch(hearts, { seed: 1 })))).toEqual([]);
});

describe('the end of a round', () => {
  /** A person's screen at a room of bots, which takes each update as the table does. */
  function sitAt(game, seat, match = startMatch(game, { seed: 1 })) {
    const kit = kitOf(game);
    let [room, followed, seen] = [null, null, null];
    function hear(next) {
      const last = followed;
      ({ room } = next);
      followed = followRoom(last, next.update);
      seen = seenAfter(kit, followed, last, seen);
    }
    const pause = () => pauseIn(chaptersOf(kit, followed.log), seen);
    const ask = (request) => hear(askSoloRoom(game, room, { ...request, revision: room.revision }));
    hear(openSoloRoom(game, seat, 'easy', { match }));
    return {
      pause,
      ask,
      roundEnd: () => followed.lastRoundEnd,
      goOn: () => (seen = pause().chapters.flatMap(({ events }) => events).length),
      play(moves) {
        for (let move = 0; move < moves; move++) {
          const [action] = followed.view.legalMoves;
          if (action) ask({ type: 'act', action });
          else hear(wakeSoloRoom(game, room, (view) => view.legalMoves[0]));
        }
      },
    };
  }
  const played = (game, moves) =>
    Array.from({ length: moves }).reduce((now) => step(game, now), startMatch(game, { seed: 1 }));

  test('shows the view at it and the events up to it, until the person goes on', () => {
    const table = sitAt(relay({}), 'ann');
    table.play(2);
    expect(table.pause()).toBeNull();
    table.play(1);
    const end = table.pause();
    expect(end).toMatchObject({ round: 1, hasView: true });
    expect(closingOf(end.chapters).end).toMatchObject({ scores: { bob: -2 }, totals: { ann: 1 } });
    expect(table.roundEnd()).toMatchObject({ isRoundEnd: true, data: { turn: 3 } });
    expect(end.chapters.at(-1).events.map(({ type }) => type)).toEqual(['acted', 'round-ended']);
    table.goOn();
    expect(table.pause()).toBeNull();
  });

  test('stays while others play on, until the person has moved', () => {
    const table = sitAt(relay({}), 'bob');
    table.play(4);
    expect(table.pause()).toMatchObject({ round: 1 });
    expect(table.roundEnd()).toMatchObject({ data: { turn: 3 } });
    table.play(1);
    expect(table.pause()).toBeNull();
  });

  test('is there for whoever comes before anybody has moved on', () => {
    const game = relay({});
    const [early, late] = [3, 4].map((moves) => sitAt(game, 'cat', played(game, moves)));
    expect(early.pause()).toMatchObject({ round: 1 });
    expect(early.roundEnd()).toMatchObject({ isRoundEnd: true, data: { turn: 3 } });
    expect(late.pause()).toBeNull();
  });

  test('comes twice if one move ends two rounds', () => {
    const table = sitAt(relay({ rounds: 2 }), 'ann');
    table.play(3);
    table.goOn();
    expect(table.pause()).toMatchObject({ round: 2, hasView: false });
    expect(closingOf(table.pause().chapters).end.totals).toMatchObject({ ann: 2, bob: -4 });
  });

  test('is neither repeated by an undo nor skipped after one', () => {
    const table = sitAt(relay({}), 'ann');
    table.play(6);
    table.goOn();
    table.ask({ type: 'undo' });
    expect(table.pause()).toBeNull();
    table.play(3);
    expect(table.pause()).toMatchObject({ round: 2 });
  });

  test.for(['ann', 'cat'])('waits though the match moves for %s, who left', (leaver) => {
    const game = relay({});
    let match = resign(game, played(game, 2), leaver);
    if (leaver === 'ann') match = step(game, match);
    const table = sitAt(game, 'bob', match);
    expect(table.pause()).toMatchObject({ round: 1, hasView: true });
    expect(table.roundEnd()).toMatchObject({ data: { turn: 3 } });
  });

  test('waits for a player whom it puts out, but not for one who was out already', () => {
    const waits = [3, 1].map((turn) => {
      const isOut = ({ data }, player) => player === 'ann' && data.turn >= turn;
      const table = sitAt(relay({ isOut }), 'ann');
      table.play(3);
      return table.pause() !== null;
    });
    expect(waits).toEqual([true, false]);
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

test('the log names a card that was taken face up when it goes into a slot', () => {
  const game = cabo(2);
  const start = startMatch(game, { seed: 1 });
  const [upcard] = game.view(start.state, 'spectator').piles.discards;
  const taken = advanceMatch(game, start, { type: 'take', player: 'ann' });
  const match = advanceMatch(game, taken, { type: 'replace', player: 'ann', slot: 1 });
  const log = entriesOf(
    game,
    tellerFor(kitOf(game), 'spectator'),
    chapters(game, match, 'spectator'),
  );
  expect(log.at(-1).sentences).toEqual([expect.stringContaining(`with ${formatCard(upcard)}`)]);
});
