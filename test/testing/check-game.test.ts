import { describe, expect, it } from 'vitest';
import { crisisIn4D } from '../../src';
import { checkGame } from '../../src/testing';
import { codeOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { counting, laying, layingWith } from './sample-games';

const lawful = layingWith();

describe('the report', () => {
  it('counts the games, their actions and their endings', () => {
    expect(checkGame(lawful, { runs: 7 })).toEqual({
      runs: 7,
      actions: 70,
      quick: { runs: 210, actions: 2100 },
      ruleSets: 1,
      endings: { 'empty-hands': 7 },
      unreached: { endings: [], actions: [] },
      tells: [],
      skipped: [],
    });
  });

  it('lists the laws that a game written by hand escapes', () => {
    const { endings, skipped } = checkGame(new HighCard());
    expect(Object.keys(endings)).toEqual(['all-black', 'high', 'low']);
    expect(skipped).toEqual([
      'cards-are-conserved',
      'asking-changes-nothing',
      'real-play-is-possible',
      'memory-is-never-wrong',
      'no-unseen-card-is-named',
      'sorting-gives-nothing-away',
      'waiting-actions-are-secret',
      'advice-ignores-hidden-cards',
      'memory-holds-only-what-was-shown',
      'sample-keeps-to-memory',
      'sample-varies',
      'no-unseen-card-leaks',
      'forfeits-tell-one-story',
    ]);
  });

  it('is the same for the same seed, and differs for another', () => {
    const [plain, again, seeded] = [undefined, undefined, 'other'].map((seed) =>
      checkGame(crisisIn4D, { runs: 4, seed }),
    );
    expect(again).toEqual(plain);
    expect(seeded).not.toEqual(plain);
  });
});

describe('the options', () => {
  function rulesTried(options) {
    const tried = new Set();
    const rules = { a: false, b: true, size: 3 };
    const before = ({ rules }) => tried.add(Object.values(rules).join());
    checkGame(layingWith({ rules, before }), { runs: 4, ...options });
    return [...tried].sort();
  }

  it('try each flag on and off, unless rules are given', () => {
    expect(rulesTried()).toEqual(['false,false,3', 'false,true,3', 'true,false,3', 'true,true,3']);
    expect(rulesTried({ rules: { size: 4 } })).toEqual(['false,true,4']);
  });

  it.each([
    [null],
    [5],
    [{ run: 5 }],
    [{ runs: 0 }],
    [{ runs: 1.5 }],
    [{ runs: '5' }],
    [{ seed: 0.5 }],
    [{ strict: 'yes' }],
    [{ allowTells: 'pass' }],
    [{ onBroken: true }],
    [{ rules: { typo: true } }],
    [{ rules: { daysPass: 'yes' } }],
  ])('refuse %j', (options) => {
    expect(codeOf(() => checkGame(crisisIn4D, options))).toBe('invalid-options');
  });

  it.each([[undefined], [{}], [laying]])('refuse what is no game', (game) => {
    expect(codeOf(() => checkGame(game))).toBe('invalid-options');
  });
});

it('raises no false alarm for a spread copy', () => {
  const copy = { ...lawful, events: (...parts) => lawful.events(...parts) };
  expect(checkGame(copy, { runs: 6 }).skipped).toEqual(['forfeits-tell-one-story']);
});

it('plays fewer games of a large one, unless told how many', () => {
  const { runs, actions } = checkGame(counting(200, 1000));
  expect(runs).toBeLessThan(10);
  expect(actions).toBe(200 * runs);
});
