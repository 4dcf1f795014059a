// The tests that every match recorded from a release must pass.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  advanceMatch,
  createRandom,
  forfeitMatch,
  loadMatch,
  matchLog,
  parseView,
  rewindMatch,
  startMatch,
} from '../../src';
import { withoutForfeits } from '../../src/core/forfeit/stored';
import { asReleased, digest, observe } from './observe';

export const readFixture = (version, name) =>
  JSON.parse(
    readFileSync(new URL(`../fixtures/release-${version}/${name}.json`, import.meta.url), 'utf8'),
  );

/**
 * Declares the tests of one record. For further tests, it returns `expectAnswers`, which checks the
 * state after `step` actions, and `wholeMatches`, the named ways to reach the end of the match.
 */
export function itPlaysAsReleased(game, { fields }, record) {
  const { options, save, rawMatch, lastState, midway, digests } = record;
  const { actions, forfeits = [] } = JSON.parse(save);
  const pause = rawMatch.actions.length;

  /** Only those present act: the match must make an absent seat's moves as it did then. */
  function advanced(match) {
    const count = match.actions.length;
    const forfeit = forfeits[match.forfeits?.length ?? 0];
    if (forfeit?.actionCount === count) {
      return advanced(forfeitMatch(game, match, forfeit.player, forfeit.cause));
    }
    return count < actions.length ? advanced(advanceMatch(game, match, actions[count])) : match;
  }

  function expectAnswers(state, step) {
    for (const [topic, answer] of Object.entries(observe(game, state))) {
      const known = asReleased(answer, topic, fields);
      const [found, expected] = [digest(known), digests[topic].split(' ')[step]];
      const story =
        found === expected ? '' : `${topic} after ${step} actions: ${JSON.stringify(known)}`;
      expect(found, story).toBe(expected);
    }
  }

  it.each([
    ['the seed', 0, () => game.setup(options)],
    ['the raw state', pause, () => rawMatch.state],
    ['the parsed state', pause, () => game.parseState(rawMatch.state)],
    [
      'the rewound save',
      pause,
      () => withoutForfeits(rewindMatch(game, loadMatch(game, save), pause).state),
    ],
    ['the last raw state', actions.length, () => lastState],
  ])('gives the same answers at every step from %s', (_, from, open) => {
    let state = open();
    for (let step = from; step <= actions.length; step++) {
      expectAnswers(state, step);
      if (actions[step]) state = game.reducer(state, actions[step]);
    }
    expect(game.outcome(state)?.reason ?? 'forfeit').toBe(record.ending);
  });

  it('shows the same view midway', () => {
    expect(game.view(rawMatch.state, actions[pause].player)).toMatchObject(midway.view);
  });

  it('reads the recorded views', () => {
    const action = actions[pause];
    const { totals } = game.view(rawMatch.state, 'spectator');
    // A view is not stored data, so these are given the fields that views have gained.
    const current = (old) => ({ ...(totals && { totals, roundsPlayed: 0 }), ...old });
    const view = current({
      ...midway.view,
      legalMoves: game.legalMoves(rawMatch.state, action.player),
    });
    expect(game.preview(view, action)).toMatchObject(midway.preview);
    for (const stored of [view, ...(record.otherViews ?? []).map(current)]) {
      expect(parseView(game, stored)).toMatchObject(stored);
      if (stored.outcome) continue;
      expect(game.view(game.sample(stored, createRandom(1)), stored.viewer)).toMatchObject(stored);
    }
  });

  it('has a log for every viewer of the raw match', () => {
    for (const viewer of [...game.players, 'spectator'])
      expect(matchLog(game, rawMatch, viewer)).toHaveLength(pause);
  });

  const wholeMatches = [
    ['the loaded save', () => loadMatch(game, save)],
    ['a new match', () => advanced(startMatch(game, options))],
    ['the raw match', () => advanced(rawMatch)],
    ['the rewound raw match', () => advanced(rewindMatch(game, rawMatch, 1))],
  ];
  return { expectAnswers, wholeMatches };
}
