import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createRandom,
  crisisIn4D,
  loadMatch,
  matchLog,
  rewindMatch,
  saveMatch,
  startMatch,
} from '../../src';
import { playMatch } from '../../src/bots';
import { sha256 } from '../../src/define/sha256';
import { inOrder, sandbox, threeCards } from '../support/definitions';
import { chiSquare, codeOf, errorOf, fairLimit, tally, viaJson } from '../support/helpers';

const game = threeCards();
const bots = (view) => view.legalMoves[0];
const deck = ['AS', '2S', '3S'];
const nodeHash = (text) =>
  createHash('sha256').update(Buffer.from(text, 'utf16le').swap16()).digest();

/** The order of the three cards after each shuffle. */
const shuffles = (match, played = game) =>
  matchLog(played, match, 'solo').map((events) =>
    events
      .filter(({ to }) => to?.pile === 'shown')
      .map(({ card }) => card)
      .join(),
  );

it("hashes as Node's SHA-256 does, at every length around a block's end", () => {
  const check = (text) => {
    const hex = sha256(text).map((word) => word.toString(16).padStart(8, '0'));
    expect(hex.join('')).toBe(nodeHash(text).toString('hex'));
  };
  for (let length = 0; length < 100; length++) check('\uffff'.repeat(length));
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 200 }), check), { seed: 1 });
});

it('shuffles as the save format says', () => {
  const pile = ['3S', '2S', 'AS'];
  const expected = Array.from({ length: 30 }, (_, number) => {
    const words = nodeHash(`${number}/0/open sesame`);
    for (const last of [2, 1]) {
      const chosen = Math.floor((words.readUInt32BE(4 * (2 - last)) / 2 ** 32) * (last + 1));
      [pile[last], pile[chosen]] = [pile[chosen], pile[last]];
    }
    return pile.reverse().join();
  });
  expect(shuffles(playMatch(game, { bots, deck, shuffleKey: 'open sesame' }))).toEqual(expected);
});

it('shuffles fairly, each time independently of the last', () => {
  const long = threeCards(3601);
  const orders = shuffles(playMatch(long, { bots, seed: 1 }), long);
  const pairs = tally(orders.slice(1).map((order, at) => `${orders[at]} ${order}`));
  expect(pairs.size).toBe(36);
  expect(chiSquare([...pairs.values()])).toBeLessThan(fairLimit(36));
});

describe.each([
  ['a defined game', game],
  ['a spread one', { ...game, reducer: (state, action) => game.reducer(state, action) }],
  ['a wrapped one', Object.fromEntries(Object.entries(game))],
])('%s', (_, played) => {
  it('has shuffles that an unseeded deal does not predict, though it has only six decks', () => {
    const matches = Array.from({ length: 20 }, () => playMatch(played, { bots }));
    expect(new Set(matches.map((match) => shuffles(match).join())).size).toBe(20);
  });

  it('replays them from a save, a rewind and JSON, and shows the key to nobody', () => {
    const match = playMatch(played, { bots });
    const text = saveMatch(played, match);
    expect(JSON.parse(text)).toMatchObject({ version: 2, shuffleKey: match.shuffleKey });
    expect(match.shuffleKey).toMatch(/^[0-9a-f]{32}$/);
    expect(loadMatch(played, text)).toEqual(match);
    expect(shuffles(rewindMatch(played, viaJson(match), 9))).toEqual(shuffles(match).slice(0, 9));
    const shown = [played.view(match.state, 'solo'), matchLog(played, match, 'solo')];
    expect(JSON.stringify(shown)).not.toContain(match.shuffleKey);
  });

  it('takes its key from the deck when there is a seed or a deck', () => {
    const seeded = startMatch(played, { seed: 1 });
    expect(startMatch(played, { deck: played.shuffle(createRandom(1)) })).toEqual(seeded);
    expect(seeded.state).toEqual(played.setup({ seed: 1 }));
    expect(startMatch(played, { seed: 1, shuffleKey: 'k' })).toMatchObject({
      deck: seeded.deck,
      shuffleKey: 'k',
    });
  });

  it('refuses a save or a match that has lost its key', () => {
    const match = playMatch(played, { bots });
    const save = JSON.parse(saveMatch(played, match));
    for (const damage of [{ shuffleKey: undefined }, { shuffleKey: 7 }]) {
      expect(
        errorOf(() => loadMatch(played, JSON.stringify({ ...save, ...damage }))),
      ).toMatchObject({
        code: 'invalid-save',
        message: expect.stringContaining('shuffleKey'),
      });
    }
    expect(codeOf(() => saveMatch(played, { ...match, shuffleKey: 'other' }))).toBe(
      'invalid-state',
    );
  });
});

it('draws a new key for each sample, and takes none for a built-in game', () => {
  const state = game.setup();
  const keys = [1, 2, 3].map(
    (seed) => game.sample(game.view(state, 'solo'), createRandom(seed)).shuffleKey,
  );
  expect(new Set([...keys, state.shuffleKey]).size).toBe(4);
  expect(codeOf(() => crisisIn4D.setup({ shuffleKey: 'k' }))).toBe('invalid-options');
});

it("refuses a deck that is not the game's cards", () => {
  expect(errorOf(() => game.setup({ deck: ['AS', '2S', 'KH'] })).message).toMatch(
    /the 3 cards.*K♥ is not in this game and 3♠ is missing/,
  );
});

it('refuses to write a save that it could not load', () => {
  // 2,100 actions of 10,000 characters are past the limit of 20,000,000.
  const word = 'x'.repeat(10_000);
  const wordy = sandbox(undefined, {
    actions: { pass: { word: [word] }, stop: {} },
    moves: ({ data }) => [data.turn < 2100 ? { type: 'pass', word } : { type: 'stop' }],
  });
  const match = playMatch(wordy, { bots });
  expect(errorOf(() => saveMatch(wordy, match)).message).toMatch(/too long for a save/);
});

describe('isPossible', () => {
  const isPossible = (table) => table.players.bob.hand.includes('8S');
  const fussy = sandbox(undefined, { isPossible });
  const bobs = (state) => fussy.view(state, 'bob').hand;

  it('holds for every deal and sample, which are uniform in the rest', () => {
    const random = createRandom(1);
    const view = fussy.view(fussy.setup({ seed: 1 }), 'spectator');
    for (const make of [
      () => fussy.setup({ deck: fussy.shuffle(random) }),
      () => fussy.sample(view, random),
    ]) {
      const hands = tally(Array.from({ length: 1400 }, () => bobs(make()).join()));
      expect([...hands.keys()].filter((hand) => hand.includes('8S'))).toHaveLength(14);
      expect(chiSquare([...hands.values()])).toBeLessThan(fairLimit(14));
    }
    expect(bobs(fussy.setup())).toContain('8S');
  });

  it('refuses a deck, a save and a state where it does not hold', () => {
    const loose = sandbox();
    const match = startMatch(loose, { deck: inOrder });
    expect(codeOf(() => fussy.setup({ deck: inOrder }))).toBe('invalid-deck');
    expect(codeOf(() => loadMatch(fussy, saveMatch(loose, match)))).toBe('invalid-save');
    expect(codeOf(() => fussy.parseState(match.state))).toBe('invalid-state');
  });

  it('gives up after a bounded number of tries', () => {
    const never = sandbox(undefined, { isPossible: () => false });
    expect(errorOf(() => never.setup()).message).toMatch(/isPossible held for none of 10000/);
  });
});

describe('a version', () => {
  const old = viaJson(sandbox().setup({ seed: 1 }));
  const migrate = (state) => ({ ...state, data: { ...state.data, from: state.version } });
  const newer = sandbox(undefined, { version: 3, migrate });

  it("brings an earlier state up to date, and leaves the caller's alone", () => {
    expect(newer.parseState(old)).toEqual({
      ...old,
      version: 3,
      data: { turn: 0, from: 1 },
      memory: undefined,
    });
    expect(old.data).toEqual({ turn: 0 });
    expect(crisisIn4D.setup().version).toBe(1);
  });

  it('refuses a later state, an earlier one with no migration, and a bad migration', () => {
    const lossy = sandbox(undefined, { version: 2, migrate: (state) => ({ ...state, stack: [] }) });
    expect(errorOf(() => sandbox().parseState(newer.setup())).message).toMatch(
      /version must be 1; found 3/,
    );
    expect(codeOf(() => sandbox(undefined, { version: 2 }).parseState(old))).toBe('invalid-state');
    expect(codeOf(() => lossy.parseState(old))).toBe('invalid-state');
  });
});
