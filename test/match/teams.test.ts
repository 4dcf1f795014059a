import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import {
  advanceMatch,
  createRandom,
  forfeitMatch,
  loadMatch,
  matchResult,
  reshuffleMatch,
  rewindMatch,
  saveMatch,
  startMatch,
} from '../../src';
import * as define from '../../src/define';
import { expectedResult } from '../released/forfeits';
import { codeOf, viaJson } from '../support/helpers';
import { pairs, takings } from '../support/rounds';

// The definition of 0.2.0 is taken as it was, and given teams.
vi.mock('standard-deck-rules', () => import('../../src'));
vi.mock('standard-deck-rules/define', () => ({
  defineGame: (definition) =>
    define.defineGame({
      ...definition,
      teams: [
        ['north', 'south'],
        ['east', 'west'],
      ],
    }),
}));
const { spades } = await import('../fixtures/release-0.2.0/games/spades');

const leave = (game, match, ...players) =>
  players.reduce((sofar, player) => forfeitMatch(game, sofar, player, 'resigned'), match);

function finish(game, start, choose = (moves) => moves[0]) {
  let match = start;
  while (!matchResult(game, match))
    match = advanceMatch(game, match, choose(game.legalMoves(match.state)));
  return match;
}

describe('a forfeit in a team', () => {
  const three = { players: ['ann', 'bob', 'cyd', 'dee', 'eli', 'fay'] };
  const threePairs = takings({ ...three, teams: [...pairs, ['eli', 'fay']] });

  it.each([
    ['ann', ['bob', 'dee']],
    ['dee', ['ann', 'cyd']],
  ])('by %s gives the match to the whole other team, however it is stored', (player, winners) => {
    const game = takings({ teams: pairs });
    const left = leave(game, startMatch(game), player);
    const forfeits = [{ player, cause: 'resigned', actionCount: 0 }];
    const outcome = { winners, reason: 'forfeit', forfeits };
    for (const match of [left, viaJson(left), loadMatch(game, saveMatch(game, left))])
      expect(matchResult(game, match)).toStrictEqual({ winners, outcome, forfeits });
  });

  it('leaves two other teams playing, and the partner cannot win', () => {
    const left = leave(threePairs, startMatch(threePairs), 'ann');
    expect(matchResult(threePairs, leave(threePairs, left, 'cyd'))).toBeNull();
    expect(matchResult(threePairs, leave(threePairs, left, 'fay')).winners).toEqual(pairs[1]);
    const end = finish(threePairs, left, (moves) => moves[Number(moves[0].player === 'cyd')]);
    expect(matchResult(threePairs, end)).toMatchObject({
      winners: ['bob', 'dee', 'eli', 'fay'],
      outcome: { reason: 'forfeit', scores: { cyd: 9, bob: 3, eli: 3 } },
    });
  });

  it('counts a team as knocked out only when all of it is', () => {
    const resultWithout = (...out) => {
      const teams = [...pairs, ['eli', 'fay']];
      const game = takings({ ...three, teams, isOut: (_, player) => out.includes(player) });
      return matchResult(game, leave(game, startMatch(game), 'ann'));
    };
    expect(resultWithout('bob', 'eli')).toBeNull();
    expect(resultWithout('bob', 'eli', 'fay').winners).toEqual(['bob', 'dee']);
  });

  it('leaves no winner where all are one team', () => {
    const game = takings({ teams: [pairs.flat()] });
    expect(matchResult(game, leave(game, startMatch(game), 'bob')).winners).toEqual([]);
  });
});

describe('a forfeit of 0.2.0, in a game that has since gained teams', () => {
  const file = new URL('../fixtures/release-0.2.0/spades.json', import.meta.url);
  const old = JSON.parse(readFileSync(file, 'utf8')).matches.find(
    ({ result }) => result.forfeits.length > 0,
  );
  const edited = (changes) => JSON.stringify({ ...JSON.parse(old.save), ...changes });
  const [forfeit] = old.result.forfeits;
  const { actions } = JSON.parse(old.save);
  const midway = () => rewindMatch(spades, loadMatch(spades, old.save), forfeit.actionCount + 8);

  it('keeps its result, through a new save and JSON too', () => {
    const loaded = loadMatch(spades, old.save);
    expect(loaded.actions).toEqual(actions);
    for (const match of [loaded, viaJson(loaded), loadMatch(spades, saveMatch(spades, loaded))])
      expect(matchResult(spades, match)).toMatchObject(expectedResult(old.result));
  });

  it('plays on from a raw match, a rewind and a reshuffle', () => {
    const raw = viaJson({ ...midway(), forfeits: [forfeit] });
    delete raw.state.memory;
    for (let match of [raw, midway()]) {
      expect(matchResult(spades, match)).toBeNull();
      while (match.actions.length < actions.length)
        match = advanceMatch(spades, match, actions[match.actions.length]);
      expect(matchResult(spades, match)).toMatchObject(expectedResult(old.result));
    }
    expect(matchResult(spades, reshuffleMatch(spades, midway(), createRandom(1)))).toBeNull();
  });

  it('is over only when one player is left', () => {
    const resultOf = (...players) => {
      const forfeits = players.map((player) => ({ ...forfeit, player, actionCount: 0 }));
      return matchResult(spades, loadMatch(spades, edited({ actions: [], forfeits })));
    };
    expect(resultOf('east', 'west')).toBeNull();
    expect(resultOf('east', 'west', 'north').winners).toEqual(['south']);
  });

  it('lets a new forfeit take a whole team out', () => {
    expect(matchResult(spades, leave(spades, midway(), 'north')).winners).toEqual(['west']);
    expect(matchResult(spades, leave(spades, midway(), 'west')).winners).toEqual([
      'north',
      'south',
    ]);
  });

  it('can be given either meaning by hand', () => {
    const saveWith = (isAlone) =>
      edited({ actions: [], forfeits: [{ ...forfeit, actionCount: 0, isAlone }] });
    expect(matchResult(spades, loadMatch(spades, saveWith(true)))).toBeNull();
    expect(matchResult(spades, loadMatch(spades, saveWith(false))).winners).toEqual([
      'north',
      'south',
    ]);
    expect(codeOf(() => loadMatch(spades, saveWith('no')))).toBe('invalid-save');
  });
});
