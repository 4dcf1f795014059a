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
export function itPlaysAsReleased(game, { fields, probes }, record) {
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

  function expectAsReleased(topic, answer, step) {
    const known = asReleased(answer, topic, fields);
    const expected = digests[topic].split(' ')[step];
    const found = digest(known);
    const story =
      found === expected ? '' : `${topic} after ${step} actions: ${JSON.stringify(known)}`;
    expect(found, story).toBe(expected);
  }

  function expectAnswers(state, step, topics = Object.keys(digests)) {
    const answers = observe(game, state, actions[step], probes);
    for (const topic of topics) expectAsReleased(topic, answers[topic], step);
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

  it('shows the same view, preview and events midway', () => {
    const action = actions[pause];
    const view = game.view(rawMatch.state, action.player);
    const events = game.events(rawMatch.state, action, action.player);
    expect({
      view,
      preview: game.preview(view, action),
      events: asReleased(events, 'events', fields),
    }).toMatchObject(midway);
  });

  it('takes a stored view', () => {
    const action = actions[pause];
    const view = { ...midway.view, legalMoves: game.legalMoves(rawMatch.state, action.player) };
    expect(game.preview(view, action)).toMatchObject(midway.preview);
    for (const stored of [view, ...(record.otherViews ?? [])]) {
      expect(parseView(game, stored)).toMatchObject(stored);
      if (stored.outcome) continue;
      expect(game.view(game.sample(stored, createRandom(1)), stored.viewer)).toMatchObject(stored);
    }
  });

  it('logs the same events for the raw match', () => {
    const logs = [...game.players, 'spectator'].map((viewer) => matchLog(game, rawMatch, viewer));
    for (let step = 0; step < pause; step++) {
      expectAsReleased(
        'events',
        logs.map((log) => log[step].filter(({ type }) => type !== 'forfeited')),
        step,
      );
    }
  });

  const wholeMatches = [
    ['the loaded save', () => loadMatch(game, save)],
    ['a new match', () => advanced(startMatch(game, options))],
    ['the raw match', () => advanced(rawMatch)],
    ['the rewound raw match', () => advanced(rewindMatch(game, rawMatch, 1))],
  ];
  return { expectAnswers, wholeMatches };
}
