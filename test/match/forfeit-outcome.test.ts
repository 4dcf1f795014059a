import { describe, expect, it } from 'vitest';
import { crazyEights } from '../../src/classics/crazy-eights';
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
  reshuffleMatch,
  rewindMatch,
  saveMatch,
  spaceStationEscape as escape,
  startMatch,
  variantOf,
} from '../../src';
import { describeEvents, formatView } from '../../src/text';
import { auction, inOrder, sandbox } from '../support/definitions';
import { codeOf, errorOf, pick, viaJson } from '../support/helpers';

const players = ['ann', 'bob', 'cyd', 'dee'];
const byPlayer = (values) => Object.fromEntries(values.map((value, at) => [players[at], value]));

/** Bob's one move ends the game as `finish` says. Each player holds two cards until then. */
const endingBy = (finish, changes) =>
  sandbox(undefined, {
    players,
    data: { out: [] },
    activePlayers: () => ['bob'],
    moves: () => [{ type: 'stop' }],
    apply: finish,
    isOut: ({ data }, player) => data.out.includes(player),
    ...changes,
  });
const stop = { type: 'stop', player: 'bob' };
const annLeaves = (game) =>
  forfeitMatch(game, startMatch(game, { deck: inOrder }), 'ann', 'resigned');
const endOf = (game) => advanceMatch(game, annLeaves(game), stop);
const won = (winners, scores) => (table) =>
  table.end({ reason: 'stopped', winners, ...(scores && { scores: byPlayer(scores) }) });
const shedding = (counts) => (table) => {
  counts.forEach((count, at) =>
    table.move(table.players[players[at]].hand.slice(0, count), table.piles.open),
  );
  won(['ann'])(table);
};
const knockingOut = (out, then) => (table) => {
  table.data.out.push(...out);
  then?.(table);
};

describe('where a leaver would have won', () => {
  // prettier-ignore
  it.each([
    ['the highest score', won(['ann'], [9, 2, 7, 5]), ['cyd']],
    ['equal scores', won(['ann'], [9, 7, 2, 7]), ['bob', 'dee']],
    ['the lowest score, if that is what won', won(['ann'], [1, 4, 7, 3]), ['dee']],
    ['the highest score, if the winner had neither', won(['ann'], [5, 4, 7, 3]), ['cyd']],
    ['the fewest cards, if the winner went out', shedding([2, 0, 0, 1]), ['dee']],
    ['all who stayed, if nothing ranks them', shedding([1, 0, 0, 1]), ['bob', 'cyd', 'dee']],
    ['a fellow winner', won(['ann', 'dee'], [1, 2, 3, 1]), ['dee']],
    ['the best who is not knocked out', knockingOut(['cyd'], won(['ann'], [9, 2, 7, 5])), ['dee']],
    ['the best of those knocked out last', knockingOut(players.slice(1), won(['ann'], [9, 2, 7, 5])), ['cyd']],
  ])('the win goes to %s', (_, finish, winners) => {
    const game = endingBy(finish);
    const end = endOf(game);
    const { outcome } = matchResult(game, end);
    expect(outcome).toMatchObject({ winners, reason: 'forfeit' });
    for (const same of [viaJson(end), loadMatch(game, saveMatch(game, end)), reshuffleMatch(game, end)])
      expect(game.outcome(rewindMatch(game, same, 1).state)).toEqual(outcome);
    const { state } = annLeaves(game);
    expect(game.outcome(game.reducer(viaJson(state), stop))).toEqual(outcome);
    expect(game.events(state, stop, 'cyd').filter(({ type }) => type === 'game-over')).toEqual([{ type: 'game-over', outcome }]);
  });

  it('one who was knocked out earlier does not share it', () => {
    const game = endingBy(knockingOut(['bob', 'cyd']), { data: { out: ['dee'] } });
    expect(matchResult(game, endOf(game)).winners).toEqual(['bob', 'cyd']);
  });

  it('teams are measured by their mean', () => {
    const teams = [['ann'], ['bob', 'cyd'], ['dee']];
    const game = endingBy(won(['ann'], [9, 8, 1, 5]), { teams });
    expect(matchResult(game, endOf(game)).winners).toEqual(['dee']);
  });

  it('a game written by hand has the heirs in its result', () => {
    const game = Object.fromEntries(Object.entries(endingBy(won(['ann'], [9, 2, 7, 5]))));
    const end = endOf(game);
    for (const match of [end, viaJson(end), loadMatch(game, saveMatch(game, end))])
      expect(matchResult(game, match)).toMatchObject({ winners: ['cyd'], outcome: null });
  });

  it('a variant is judged by its own outcome', () => {
    const game = variantOf(endingBy(won(['bob'], [1, 9, 7, 5])), {
      id: 'lowest-wins',
      outcome: (outcome) => ({ ...outcome, winners: ['ann'] }),
    });
    const end = endOf(game);
    const told = { winners: ['dee'], reason: 'forfeit' };
    for (const { state } of [end, viaJson(end), loadMatch(game, saveMatch(game, end))])
      expect(parseView(game, viaJson(game.view(state, 'bob'))).outcome).toMatchObject(told);
    expect(matchResult(game, viaJson(end)).outcome).toMatchObject(told);

    const one = forfeitMatch(game, annLeaves(game), 'bob', 'timed-out');
    expect(game.outcome(viaJson(one.state)).winners).toEqual(['dee']);
  });

  it.each([crisisIn4D, escape, auction()])(
    'a variant of $id is cut short as its original is',
    (original) => {
      const game = variantOf(original, {
        id: 'reversed',
        outcome: (outcome) => ({ ...outcome, winners: [] }),
      });
      const [stayer, ...leavers] = [...game.players].reverse();
      const end = leavers.reduce(
        (match, player) => forfeitMatch(game, match, player, 'resigned'),
        startMatch(game),
      );
      const view = parseView(game, viaJson(game.view(viaJson(end.state), stayer)));
      expect(view.outcome).toEqual({
        winners: [stayer],
        reason: 'forfeit',
        forfeits: end.forfeits,
      });
      expect(formatView(game, view)).toMatch(/Game over.*wins/);
    },
  );

  it('Crazy Eights is won by the stayer with the best hand', () => {
    const game = crazyEights(4);
    let passedOn = 0;
    for (let seed = 0; seed < 20; seed++) {
      const random = createRandom(seed);
      let match = forfeitMatch(game, startMatch(game, { seed }), game.players[0], 'resigned');
      while (!game.outcome(match.state))
        match = advanceMatch(game, match, pick(game.legalMoves(match.state), random));
      const { winners, scores } = game.outcome(match.state);
      const stayers = game.players.slice(1);
      const best = Math.max(...stayers.map((player) => scores[player]));
      expect(winners).toEqual(stayers.filter((player) => scores[player] === best));
      if (match.heirs) passedOn++;
    }
    expect(passedOn).toBeGreaterThan(0);
  });
});

it.each([[['bob']], [[]]])(
  "leaves the rules' outcome alone where they give the win to %j",
  (winners) => {
    const game = endingBy(won(winners));
    expect(game.outcome(endOf(game).state)).toEqual({ winners, reason: 'stopped' });
    expect(JSON.parse(saveMatch(game, endOf(game))).version).toBe(2);
  },
);

describe('heirs', () => {
  const game = endingBy(won(['ann'], [9, 2, 7, 5]));
  const save = JSON.parse(saveMatch(game, endOf(game)));
  const load = (changes) =>
    loadMatch(game, JSON.stringify({ ...save, whenSaved: undefined, ...changes }));

  it('are saved in format 4, and honoured under a lower number', () => {
    expect(save).toMatchObject({ version: 4, heirs: ['cyd'] });
    expect(load({ version: 2 })).toEqual(endOf(game));
  });

  it('are nobody in a match that was stored without them, however it is stored again', () => {
    const old = load({ version: 2, heirs: undefined });
    const again = [viaJson(old), loadMatch(game, saveMatch(game, old)), reshuffleMatch(game, old)];
    for (const match of [old, ...again]) {
      expect(matchResult(game, match).winners).toEqual([]);
      expect(game.outcome(match.state)).toMatchObject({ winners: [], reason: 'forfeit' });
    }
    expect(game.outcome(advanceMatch(game, rewindMatch(game, old, 0), stop).state).winners).toEqual(
      ['cyd'],
    );
  });

  it.each([
    ['missing', { heirs: undefined }],
    ['a leaver', { heirs: ['ann'] }],
    ['no list', { heirs: 'cyd' }],
    ['given for an unfinished match', { actions: [] }],
  ])('are refused by name if they are %s', (_, changes) => {
    expect(errorOf(() => load(changes))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringMatching(/^heirs/),
    });
  });
});

describe('a resignation that ends Escape', () => {
  const start = startMatch(escape, { seed: 1 });
  const { state } = forfeitMatch(escape, start, 'agent', 'resigned');
  const view = escape.view(state, 'scientist');
  const [move] = escape.legalMoves(start.state, 'scientist');

  it('leaves no move to any call', () => {
    expect(view.legalMoves).toEqual([]);
    for (const given of [state, view, viaJson(state), viaJson(view)])
      expect(escape.whyIllegal(given, move).code).toBe('game-over');
    const calls = [
      () => escape.reducer(state, move),
      () => escape.events(state, move, 'agent'),
      () => escape.preview(view, move),
      () => escape.sample(view, () => 0),
      () => explainEscape(view, move),
    ];
    expect(calls.map(codeOf)).toEqual(calls.map(() => 'game-over'));
    expect(explainEscape(viaJson(view)).rounds).toEqual([]);
  });

  const { outcome, forfeits } = view;
  it.each([
    ['an outcome by forfeit and no forfeits', { forfeits: undefined }],
    ['an empty list of forfeits', { forfeits: [] }],
    ['a leaver who wins', { outcome: { ...outcome, winners: ['agent'] } }],
    ['another cause in its outcome', { forfeits: [{ ...forfeits[0], cause: 'timed-out' }] }],
    ['a forfeit yet to come', { forfeits: [{ ...forfeits[0], actionCount: 1 }] }],
    ['a stranger', { forfeits: [{ ...forfeits[0], player: 'jack' }] }],
  ])('is refused in a state or a view with %s', (_, changes) => {
    expect(codeOf(() => escape.parseState({ ...state, ...changes }))).toBe('invalid-state');
    expect(codeOf(() => parseView(escape, { ...view, ...changes }))).toBe('invalid-state');
  });

  it('is refused in a state that plays on', () => {
    expect(codeOf(() => escape.parseState({ ...state, outcome: null }))).toBe('invalid-state');
  });
});

describe('the words of a forfeit', () => {
  const storyOf = (game, match) => describeEvents(game, matchLog(game, match, 'spectator').flat());

  it('tell a timeout from a resignation', () => {
    const game = crisisIn4D;
    const one = forfeitMatch(game, startMatch(game), 'king', 'timed-out');
    expect(formatView(game, game.view(one.state, 'jack'))).toContain(
      'Left the match: king (out of time)',
    );
    expect(storyOf(game, forfeitMatch(game, one, 'jack', 'resigned'))).toEqual([
      'The king runs out of time',
      'The jack resigns',
      'The queen wins: the king ran out of time and the jack resigned',
    ]);
  });

  it("use an author's labels, and never their wording", () => {
    const game = endingBy(won(['ann'], [9, 2, 7, 5]), {
      labels: { players: { ann: 'Anne' } },
      describeOutcome: ({ winners }) => `${winners} went out`,
      describeEvent: ({ type }) => (type === 'acted' ? 'Bob stops' : 'Something happens'),
    });
    expect(storyOf(game, endOf(game))).toEqual([
      'Anne resigns',
      'Bob stops',
      'Cyd wins: Anne resigned (Anne 9, Bob 2, Cyd 7, Dee 5)',
    ]);
  });

  it("leave an author's own ending called forfeit to the author", () => {
    const game = endingBy((table) => table.end({ reason: 'forfeit', winners: ['bob'] }), {
      endings: ['forfeit'],
      describeOutcome: () => 'A forfeit is paid',
    });
    expect(game.describeOutcome(game.outcome(viaJson(endOf(game).state)))).toBe(
      'A forfeit is paid',
    );
  });
});

it('puts a forfeit in the log after the action before it', () => {
  const game = crisisIn4D;
  const start = startMatch(game, { seed: 1 });
  const discard = game.legalMoves(start.state).find(({ type }) => type === 'discard');
  const left = forfeitMatch(game, advanceMatch(game, start, discard), 'king', 'resigned');
  expect(matchLog(game, left, 'jack')).toEqual([
    [
      ...game.events(start.state, discard, 'jack'),
      { type: 'forfeited', player: 'king', cause: 'resigned' },
    ],
  ]);
});

it('ends a turn whose secret choices are still waiting', () => {
  const game = auction(['ann', 'bob']);
  const start = startMatch(game);
  const waiting = advanceMatch(game, start, game.legalMoves(start.state, 'ann')[0]);
  const { state } = forfeitMatch(game, waiting, 'bob', 'timed-out');
  const view = game.view(viaJson(state), 'ann');
  expect(parseView(game, viaJson(view))).toMatchObject({
    waiting: null,
    outcome: { winners: ['ann'] },
  });
});

it("lets a state's absent seat be played by any legal move", () => {
  const game = crisisIn4D;
  const { state } = forfeitMatch(game, startMatch(game, { seed: 1 }), 'queen', 'resigned');
  const hers = game.reducer(
    state,
    game.legalMoves(state).find(({ type }) => type === 'discard'),
  );
  const view = game.view(hers, 'queen');
  expect(view).toMatchObject({ activePlayers: ['queen'], forfeits: [{ player: 'queen' }] });
  for (const move of view.legalMoves) expect(game.whyIllegal(hers, move)).toBeNull();
});
