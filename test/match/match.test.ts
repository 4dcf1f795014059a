import { produce } from 'immer-10';
import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  games,
  loadMatch,
  matchLog,
  rewindMatch,
  saveMatch,
  startMatch,
} from '../../src';
import { cardsNamedIn, codeOf, errorOf, objectsIn, viaJson } from '../support/helpers';
import { kits } from '../support/kits';
import { forAnyGame, matchesOf, playGame } from '../support/play';

describe.each(kits)('$game.name', (kit) => {
  const { game } = kit;
  const advance = (match, action) => advanceMatch(game, match, action);

  it('follows the reducer, and loads what it saved at every point', () => {
    forAnyGame(kit, 20, (played) => {
      matchesOf(kit, played).forEach((match, count) => {
        expect(match.state).toEqual(played.states[count]);
        expect(match.actions).toEqual(played.actions.slice(0, count));
        expect(loadMatch(game, saveMatch(game, match))).toEqual(match);
      });
    });
  });

  it('rewinds to any point, and redoes to the same match', () => {
    forAnyGame(kit, 20, (played) => {
      const matches = matchesOf(kit, played);
      const count = Math.floor(played.random() * matches.length);
      const rewound = rewindMatch(game, matches.at(-1), count);
      expect(rewound).toEqual(matches[count]);
      expect(played.actions.slice(count).reduce(advance, rewound)).toEqual(matches.at(-1));
    });
  });

  it('logs the events that each viewer saw live, and no hidden card', () => {
    forAnyGame(kit, 20, (played) => {
      const { states, actions } = played;
      const match = matchesOf(kit, played).at(-1);
      for (const viewer of [...game.players, 'spectator']) {
        const log = matchLog(game, match, viewer);
        expect(log).toEqual(actions.map((action, at) => game.events(states[at], action, viewer)));
        const hidden = kit.hiddenFrom(match.state, viewer);
        expect(cardsNamedIn(log).filter((card) => hidden.includes(card))).toEqual([]);
      }
    });
  });

  it('saves and rewinds an unseeded match', () => {
    const start = startMatch(game);
    const match = advance(start, game.legalMoves(start.state)[1]);
    expect(loadMatch(game, saveMatch(game, match))).toEqual(match);
    expect(rewindMatch(game, match, 0)).toEqual(start);
    expect(startMatch(game).deck).not.toEqual(start.deck);
  });

  const played = playGame(kit, {}, 'surviving', 5);
  const matches = matchesOf(kit, played);
  const [match, action] = [matches[3], played.actions[3]];
  const useEverywhere = [
    (given) => advance(given, action),
    (given) => rewindMatch(game, given, 3),
    (given) => matchLog(game, given, 'spectator'),
    (given) => saveMatch(game, given),
  ];

  it('takes a match from JSON or a draft, and neither changes nor freezes it', () => {
    for (const use of useEverywhere) {
      const stored = viaJson(match);
      expect(use(stored)).toEqual(use(match));
      expect(stored).toEqual(match);
      expect(objectsIn(stored).filter(Object.isFrozen)).toEqual([]);
      let result;
      produce(match, (draft) => void (result = use(draft)));
      expect(result).toEqual(use(match));
    }
  });

  it('stores a frozen, clean copy of an action', () => {
    const sent = { ...viaJson(action), note: 'hello' };
    const next = advance(match, sent);
    expect(next).toStrictEqual(matches[4]);
    expect(objectsIn(next).every(Object.isFrozen)).toBe(true);
    expect(objectsIn(sent).filter(Object.isFrozen)).toEqual([]);
  });

  it.each([
    ['nothing', undefined, /match must be an object/],
    ['a bare state', match.state, /deck, actions and a state/],
    ["the other game's", startMatch(games.find((other) => other !== game)), /state.game/],
    ['one with a stale state', { ...match, state: matches[2].state }, /not where/],
    ['one with a lost action', { ...match, actions: match.actions.slice(0, 2) }, /not where/],
    ['one with no list of actions', { ...match, actions: 3 }, /actions must be a list/],
    ['one with a bad action', { ...match, actions: [match.actions[0], {}] }, /action 2: player/],
    ['one with a short deck', { ...match, deck: match.deck.slice(1) }, /52 cards/],
  ])('refuses %s as a match', (_, bad, message) => {
    for (const use of useEverywhere) {
      expect(errorOf(() => use(bad))).toMatchObject({
        code: 'invalid-state',
        message: expect.stringMatching(message),
      });
    }
  });

  it('refuses a match that cannot be read', () => {
    const { proxy, revoke } = Proxy.revocable(match, {});
    revoke();
    for (const use of useEverywhere) expect(codeOf(() => use(proxy))).toBe('invalid-state');
  });

  it.each([-1, 4, 1.5, '1', undefined])('refuses to rewind three actions to %j', (count) => {
    expect(codeOf(() => rewindMatch(game, match, count))).toBe('invalid-options');
  });

  it('refuses an illegal action, a bad viewer and bad options with their own codes', () => {
    expect(codeOf(() => advance(matches.at(-1), action))).toBe('game-over');
    expect(codeOf(() => advance(match, {}))).toBe('malformed-action');
    expect(codeOf(() => matchLog(game, matches[0], 'joker'))).toBe('unknown-player');
    expect(codeOf(() => startMatch(game, { seed: 0.5 }))).toBe('invalid-options');
    expect(codeOf(() => startMatch(game, { deck: [] }))).toBe('invalid-deck');
  });
});

it.each([undefined, 'crisis-in-4d', {}])('refuses %j as a game', (game) => {
  expect(codeOf(() => startMatch(game))).toBe('invalid-options');
});
