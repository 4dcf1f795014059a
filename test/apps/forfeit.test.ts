import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  crisisIn4D,
  forfeitMatch,
  loadMatch,
  matchLog,
  matchResult,
  parseView,
  reshuffleMatch,
  rewindMatch,
  saveMatch,
  spaceStationEscape,
  stackDeck,
  startMatch,
  suitOf,
} from '../../src';
import { engineOf } from '../../src/core/engine/engine-of';
import { withoutForfeits } from '../../src/core/forfeit/stored';
import { presentationOf } from '../../src/define';
import { describeEvents, formatView } from '../../src/text';
import { auction } from '../support/definitions';
import { cardsNamedIn, codeOf, errorOf, objectsIn, pick, viaJson } from '../support/helpers';
import {
  builtIn,
  playTable,
  randomFor,
  someMove,
  someOf,
  tables,
  toldOf,
  viewersOf,
} from './tables';

const isOut = (game, state, player) => {
  const view = game.view(state, 'spectator');
  return Boolean(view.players?.[player]?.knockedOutBy ?? view.data?.out?.includes(player));
};

/** Whether a game is of the library's making, so that its states hold forfeits. */
const holdsForfeits = (game) => engineOf(game).internals !== undefined;

/** Who the manual says may win, given a state that was reached with no word of forfeits. */
function modelWinners(game, state, forfeits) {
  const teams = presentationOf(game)?.teams ?? game.players.map((player) => [player]);
  const teamOf = (player) => teams.find((team) => team.includes(player));
  const stays = (player) => forfeits.every((forfeit) => !teamOf(player).includes(forfeit.player));
  const own = game.outcome(state);
  const left = teams.filter((team) =>
    team.some((each) => stays(each) && !isOut(game, state, each)),
  );
  if (!own && (forfeits.length === 0 || left.length > 1)) return null;
  const winners = own ? own.winners.filter(stays) : left.flat();
  if (winners.length === own?.winners.length) return { winners, own };
  return winners.length > 0 ? { winners } : { among: game.players.filter(stays) };
}

/** Checks that every call says of a match what its result does. */
function checkStory(game, match, result) {
  const { state, forfeits } = match;
  const outcome = result?.outcome ?? null;
  expect(game.outcome(state)).toEqual(outcome);
  expect(game.parseState(viaJson(state))).toEqual(state);
  for (const viewer of viewersOf(game)) {
    const view = game.view(state, viewer);
    expect(view).toMatchObject({ outcome, forfeits });
    expect(parseView(game, viaJson(view))).toEqual(view);
    if (result) expect([view.activePlayers, view.legalMoves]).toEqual([[], []]);
    else
      expect(
        game.view(
          game.sample(view, () => 0.5),
          viewer,
        ).forfeits,
      ).toEqual(forfeits);
  }
  if (!result) return;
  const log = matchLog(game, match, 'spectator');
  const events = log.flat();
  expect(log).toHaveLength(Math.max(1, match.actions.length));
  expect(events.filter(({ type }) => type === 'forfeited')).toEqual(
    forfeits.map(({ player, cause }) => ({ type: 'forfeited', player, cause })),
  );
  expect(events.filter(({ type }) => type === 'game-over')).toEqual([
    { type: 'game-over', outcome },
  ]);
  const verdict = game.describeOutcome(outcome);
  expect(describeEvents(game, events).at(-1)).toBe(verdict);
  expect(formatView(game, game.view(state, 'spectator')).replace(/\s+/g, ' ')).toContain(verdict);
  expect([game.activePlayers(state), game.legalMoves(state)]).toEqual([[], []]);
}

/** Checks a step from one match to the next by the reducer alone. */
function checkStep(game, before, after, action, forfeits) {
  const absent = forfeits.map(({ player }) => player);
  const added = after.actions.slice(before.actions.length);
  let state = withoutForfeits(before.state);
  if (action) {
    expect(JSON.stringify(added.reduce(game.reducer, before.state))).toBe(
      JSON.stringify(after.state),
    );
    expect(added.shift()).toEqual(action);
    state = game.reducer(state, action);
  }
  for (const automatic of added) {
    expect(modelWinners(game, state, forfeits)).toBeNull();
    expect(absent).toContain(automatic.player);
    state = game.reducer(state, automatic);
  }
  expect(withoutForfeits(after.state)).toEqual(state);
  expect(after.forfeits).toEqual(forfeits);

  const model = modelWinners(game, state, forfeits);
  const result = matchResult(game, after);
  if (holdsForfeits(game) && (result || !action)) checkStory(game, after, result);
  if (!model) {
    expect(result).toBeNull();
    expect(game.activePlayers(state).filter((player) => absent.includes(player))).toEqual([]);
    return;
  }
  const { winners } = result;
  if (model.winners) expect(winners).toEqual(model.winners);
  else
    expect([model.among, winners.length > 0]).toEqual([
      expect.arrayContaining(winners),
      model.among.length > 0,
    ]);
  const byForfeit = holdsForfeits(game) ? { winners, reason: 'forfeit', forfeits } : null;
  expect(result).toMatchObject({ outcome: model.own ?? byForfeit, forfeits });
}

/** Every match from a forfeit to the end. More players leave on the way. */
function finishWithout(table, start, first, random) {
  const { game } = table;
  const matches = [start];
  let forfeits = [];
  do {
    const before = matches.at(-1);
    const present = game.players.filter((p) => forfeits.every(({ player }) => player !== p));
    const leaves = forfeits.length === 0 || random() < 0.08;
    const action = leaves ? undefined : someMove(table, before, random);
    if (leaves) {
      const player = forfeits.length === 0 ? first : pick(present, random);
      const cause = pick(['resigned', 'timed-out'], random);
      forfeits = [...forfeits, { player, cause, actionCount: before.actions.length }];
      matches.push(forfeitMatch(game, before, player, cause));
    } else {
      matches.push(advanceMatch(game, before, action));
    }
    checkStep(game, before, matches.at(-1), action, forfeits);
  } while (!matchResult(game, matches.at(-1)));
  return matches;
}

const simultaneous = [
  ['ann', 'bob', 'cyd'],
  ['ann', 'bob', 'cyd', 'dee', 'eli'],
].map((players) => ({
  name: `${players.length} who act at once`,
  game: auction(players),
}));

describe.each([...tables, ...simultaneous])('forfeits in $name', (table) => {
  const { game } = table;
  const random = randomFor(table);
  const played = () => playTable(table).filter(({ state }) => !game.outcome(state));

  it('follow the rules at any step, and the match can be finished', () => {
    for (const start of someOf(played(), 8)) {
      const end = finishWithout(table, start, pick(game.players, random), random).at(-1);
      const [move] = game.legalMoves(start.state);
      if (!table.isByHand || !game.outcome(end.state)) {
        expect(errorOf(() => advanceMatch(game, end, move))).toMatchObject({
          code: 'game-over',
          details: {},
        });
      }
      expect(codeOf(() => forfeitMatch(game, end, game.players[0], 'resigned'))).toBe('game-over');
    }
  });

  it('survive JSON, a draft, a save, a reshuffle and a rewind to every count', () => {
    const early = played().slice(0, 3);
    const rest = finishWithout(table, early.at(-1), pick(game.players, random), random);
    const history = [...early, ...rest.slice(1)];
    const end = history.at(-1);
    const text = JSON.stringify(end);
    expect(
      objectsIn([end, matchResult(game, end)])
        .slice(1)
        .every(Object.isFrozen),
    ).toBe(true);
    expect(JSON.stringify(loadMatch(game, saveMatch(game, end)))).toBe(text);
    expect(JSON.parse(saveMatch(game, end))).toMatchObject({
      version: end.heirs ? 4 : 2,
      forfeits: end.forfeits,
    });
    expect(matchResult(game, viaJson(end))).toEqual(matchResult(game, end));
    // The game written by hand cannot parse a draft, so it gets one that needs no parsing.
    produce({ end: table.isByHand ? end : viaJson(end) }, (draft) => {
      expect(JSON.stringify(rewindMatch(game, draft.end, end.actions.length))).toBe(text);
    });
    const twin = reshuffleMatch(game, rest[1], random);
    expect([twin.forfeits, toldOf(game, twin)]).toEqual([rest[1].forfeits, toldOf(game, rest[1])]);

    // A rewind gives the last match that the app ever held with no more than that many actions.
    for (let count = 0; count <= end.actions.length; count++) {
      const held = history.findLast(({ actions }) => actions.length <= count);
      expect(JSON.stringify(rewindMatch(game, end, count))).toBe(JSON.stringify(held));
    }
  });
});

describe.each(builtIn.filter(({ game }) => game === crisisIn4D))(
  'an absent seat in $name',
  (table) => {
    const { game } = table;

    it('gives no card away, unless every card that it holds is a free discard', () => {
      const random = randomFor(table);
      let checked = 0;
      for (const start of someOf(playTable(table, 1).slice(0, -1), 6)) {
        const [player] = game.activePlayers(start.state);
        const end = finishWithout(table, start, player, random).at(-1);
        const log = matchLog(game, end, 'spectator');
        let { state } = start;
        end.actions.slice(start.actions.length).forEach((action, at) => {
          const { hand, collapsed, rules } = game.view(state, player);
          state = game.reducer(state, action);
          if (action.player !== player) return;
          const isForced =
            rules.freeDiscards && hand.every((card) => collapsed.includes(suitOf(card)));
          const shown = cardsNamedIn(log[start.actions.length + at]).filter((card) =>
            hand.includes(card),
          );
          expect(action.type).not.toBe('play');
          expect(shown).toEqual(isForced && action.card ? [action.card] : []);
          checked++;
        });
      }
      expect(checked).toBeGreaterThan(0);
    });
  },
);

describe('a forfeit', () => {
  const game = crisisIn4D;
  const play = (match, player, card) => advanceMatch(game, match, { type: 'play', player, card });
  const pass = (match, player) => advanceMatch(game, match, { type: 'pass', player });
  const hands = { jack: ['AS', 'JH'], queen: ['QH'] };
  const start = startMatch(game, { deck: stackDeck(game, { hands }, randomFor({ name: 'a' })) });
  const escaped = play(play(start, 'jack', 'AS'), 'jack', 'JH');

  it('in a collapse passes the quick action, and a knockout then leaves one winner', () => {
    const left = forfeitMatch(game, escaped, 'king', 'timed-out');
    expect(left.actions).toEqual(escaped.actions);
    const next = play(left, 'queen', 'QH');
    expect(next.actions.slice(3)).toEqual([{ type: 'pass', player: 'king' }]);
    expect(matchResult(game, next)).toBeNull();

    const queenLeft = forfeitMatch(game, escaped, 'queen', 'resigned');
    expect(queenLeft.actions.slice(2)).toEqual([{ type: 'pass', player: 'queen' }]);
    expect(matchResult(game, pass(queenLeft, 'king')).winners).toEqual(['jack']);
  });

  it('by someone knocked out leaves the others playing, and by another ends the match', () => {
    const kingOut = pass(play(escaped, 'queen', 'QH'), 'king');
    expect(game.view(kingOut.state, 'king').players.king.knockedOutBy).toBe('collapse');
    expect(matchResult(game, forfeitMatch(game, kingOut, 'king', 'resigned'))).toBeNull();
    expect(matchResult(game, forfeitMatch(game, kingOut, 'jack', 'resigned'))).toMatchObject({
      winners: ['queen'],
      outcome: { reason: 'forfeit' },
    });
  });

  it.each(spaceStationEscape.players)('by the %s leaves a pending commitment secret', (player) => {
    const escape = spaceStationEscape;
    const dealt = startMatch(escape, { seed: 1 });
    const pending = advanceMatch(escape, dealt, escape.legalMoves(dealt.state, 'agent').at(-1));
    const left = forfeitMatch(escape, pending, player, 'timed-out');
    const cardsTold = (match) => toldOf(escape, match).map((told) => new Set(cardsNamedIn(told)));
    expect(cardsTold(left)).toEqual(cardsTold(pending));
    expect(matchResult(escape, left).winners).toEqual(escape.players.filter((p) => p !== player));
  });

  it('changes nothing the second time, and the absent player cannot act', () => {
    const left = forfeitMatch(game, start, 'jack', 'resigned');
    expect(forfeitMatch(game, left, 'jack', 'timed-out')).toBe(left);
    expect(codeOf(() => play(left, 'jack', 'JH'))).toBe('not-your-turn');
  });

  it('refuses bad arguments', () => {
    expect(codeOf(() => forfeitMatch(game, start, 'spectator', 'resigned'))).toBe('unknown-player');
    expect(codeOf(() => forfeitMatch(game, start, 'jack'))).toBe('invalid-options');
    expect(codeOf(() => forfeitMatch(null, start, 'jack', 'resigned'))).toBe('invalid-options');
    expect(codeOf(() => forfeitMatch(game, start.state, 'jack', 'resigned'))).toBe('invalid-state');
    expect(codeOf(() => matchResult(spaceStationEscape, start))).toBe('invalid-state');
  });

  const by = (player, actionCount) => ({ player, cause: 'resigned', actionCount });
  it.each([
    ['no list', {}],
    ['a stranger', [by('agent', 2)]],
    ['one after the last action', [by('king', 3)]],
    ['one player twice', [by('king', 2), by('king', 2)]],
    ['the wrong order', [by('king', 2), by('queen', 1)]],
    ['one after the end', [by('king', 2), by('jack', 2), by('queen', 2)]],
    ['actions after the end', [by('king', 0), by('queen', 1)]],
  ])('is refused in a match or a save with %s', (_, forfeits) => {
    const save = JSON.stringify({ ...JSON.parse(saveMatch(game, escaped)), version: 2, forfeits });
    expect(codeOf(() => matchResult(game, { ...escaped, forfeits }))).toBe('invalid-state');
    expect(codeOf(() => loadMatch(game, save))).toBe('invalid-save');
  });
});

it.each([crisisIn4D, spaceStationEscape])(
  '$id saves as 0.1.0 did once a rewind drops the forfeit',
  (game) => {
    const release = JSON.parse(readFileSync(`test/fixtures/release-0.1.0/${game.id}.json`, 'utf8'));
    for (const { save } of release.matches) {
      const whole = loadMatch(game, save);
      const left = forfeitMatch(game, rewindMatch(game, whole, 1), game.players[0], 'resigned');
      const again = whole.actions.reduce(
        (match, action) => advanceMatch(game, match, action),
        rewindMatch(game, left, 0),
      );
      expect(saveMatch(game, again)).toBe(save);
      expect(again).not.toHaveProperty('forfeits');
    }
  },
);
