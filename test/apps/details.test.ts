import { describe, expect, it } from 'vitest';
import {
  advanceMatch,
  crisisIn4D,
  formatCard,
  fullDeck,
  hasCode,
  loadMatch,
  parseCard,
  RulesError,
  saveMatch,
  spaceStationEscape,
  startMatch,
} from '../../src';
import { cardsNamedIn, errorOf, pick, viaJson } from '../support/helpers';
import { kits } from '../support/kits';
import { example, playTable, randomFor, someOf, spread, tables } from './tables';

const plain = ({ code, message, details }) => ({ code, message, details });

/** Checks that details are JSON, hold what the message states, and never go with another message. */
function checkWording(refusal, messages, players = []) {
  const { code, message, details } = refusal;
  const text = JSON.stringify(details);
  expect(hasCode(refusal, code), message).toBe(true);
  expect(JSON.parse(text)).toStrictEqual(details);
  expect(messages.get(code + text) ?? message).toBe(message);
  messages.set(code + text, message);

  const stated = message.replace(/such as "10H"|jack, queen or king/, '');
  const named = players.filter((player) => new RegExp(`\\b${player}\\b`).test(stated));
  const facts = [...cardsNamedIn(stated), ...named];
  expect(
    facts.filter((fact) => !text.includes(fact)),
    message,
  ).toEqual([]);
}

/** Actions that are legal, nearly legal, or malformed. */
function attemptsAt({ kit }, state, player, examples, random) {
  const move = { ...pick(examples, random), player };
  const changed = Object.entries(move).flatMap(([field, value]) => {
    const card = pick(fullDeck, random);
    const values = Array.isArray(value) ? [[card], [card, card], [7]] : [card, 7, undefined];
    return field === 'player' ? [] : values.map((other) => ({ ...move, [field]: other }));
  });
  const candidates = kit?.candidates(state, player, random) ?? [];
  return [
    move,
    null,
    ...changed,
    ...(candidates.length > 20 ? [...someOf(candidates, 6), ...candidates.slice(-4)] : candidates),
  ];
}

const met = new Set();

it.each(tables.filter(({ isByHand }) => !isByHand))(
  'every refusal in $name has its facts, and no secret',
  (table) => {
    const { game, kit } = table;
    const random = randomFor(table);
    const matches = playTable(table);
    const messages = new Map();
    for (const match of someOf(matches, kit ? 8 : 4)) {
      const { state } = match;
      const player = pick(
        random() < 0.7 && !game.outcome(state) ? game.activePlayers(state) : game.players,
        random,
      );
      const view = game.view(state, player);
      const known = cardsNamedIn(view);
      for (const action of attemptsAt(table, state, player, matches.at(-1).actions, random)) {
        const refusal = game.whyIllegal(state, action);
        if (!refusal) continue;
        met.add(refusal.code);
        checkWording(refusal, messages, game.players);
        // What a view alone gives can hold no secret.
        expect(game.whyIllegal(view, action)).toEqual(refusal);
        expect(plain(errorOf(() => advanceMatch(game, match, action)))).toEqual(refusal);
        const allowed = [...known, ...cardsNamedIn(action)];
        expect(cardsNamedIn(refusal.details).filter((card) => !allowed.includes(card))).toEqual([]);
      }
      const theirs = matches.at(-1).actions.find((action) => action.player !== player);
      if (!theirs) continue;
      const { code, details } = game.whyIllegal(view, theirs);
      expect([code, details]).toEqual(['wrong-player', { player: theirs.player, viewer: player }]);
      met.add(code);
    }
  },
);

it('has met every code of refusal', () => {
  expect([...met].sort()).toEqual(
    [...new Set([...kits.flatMap((kit) => kit.refusals), 'illegal-move'])].sort(),
  );
});

it.each([parseCard, formatCard])('tells what was found in place of a card (%#)', (read) => {
  for (const found of ['1X', '', 7, true, null]) {
    expect(plain(errorOf(() => read(found)))).toMatchObject({
      code: 'invalid-card',
      details: { problem: 'wrong-value', expected: 'card', found },
    });
  }
});

describe('a bad save', () => {
  const messages = new Map();
  const saveOf = (game, changes) => {
    const save = JSON.parse(saveMatch(game, startMatch(game, { seed: 1 })));
    return JSON.stringify({ ...save, ...changes });
  };
  const crisis = (changes) => [crisisIn4D, saveOf(crisisIn4D, changes)];
  const facesFirst = [...fullDeck].reverse();
  const [escapeTwin, crisisTwin] = [example('escape-variant'), example('crisis-variant')];
  const forfeits = [{ player: 'jack', cause: 'resigned', actionCount: 1 }];
  const stray = {
    type: 'play',
    player: 'jack',
    card: startMatch(crisisIn4D, { seed: 1 }).deck[51],
  };

  it.each([
    [{ problem: 'empty' }, crisisIn4D, ' '],
    [{ problem: 'parsed-already' }, crisisIn4D, { format: 1 }],
    [{ problem: 'wrong-value', expected: 'text', found: 7 }, crisisIn4D, 7],
    [
      { problem: 'too-long', length: 1_000_001, most: 1_000_000 },
      crisisIn4D,
      ' '.repeat(1_000_001),
    ],
    [{ problem: 'not-json', line: 2, column: 2, found: 'x' }, crisisIn4D, '{\n x'],
    [{ problem: 'too-deep', line: 1, most: 32 }, crisisIn4D, '['.repeat(40)],
    [{ problem: 'repeated-key', line: 1, key: 'deck' }, crisisIn4D, '{"deck":1,"deck":2}'],
    [{ problem: 'newer-version', version: 99 }, ...crisis({ version: 99 })],
    [{ field: 'game', allowed: ['crisis-in-4d'], found: 'snap' }, ...crisis({ game: 'snap' })],
    [
      { problem: 'missing', field: 'rules', unknown: 'rule' },
      ...crisis({ rules: undefined, rule: {} }),
    ],
    [
      { problem: 'unknown-name', field: 'rules', found: 'fast' },
      ...crisis({ rules: { fast: true } }),
    ],
    [{ field: 'rules.daysPass', found: 1 }, ...crisis({ rules: { daysPass: 1 } })],
    [{ field: 'rules.order' }, ...crisis({ rules: { order: ['jack', 'jack', 'king'] } })],
    [{ field: 'deck', index: 1, found: '1X' }, ...crisis({ deck: ['AS', '1X'] })],
    [{ problem: 'wrong-cards', count: 52, missing: 'AS' }, ...crisis({ deck: fullDeck.slice(1) })],
    [{ field: 'actions', expected: 'list' }, ...crisis({ actions: 7 })],
    [
      { number: 1, card: stray.card, refusal: { code: 'card-not-in-hand' } },
      ...crisis({ actions: [stray] }),
    ],
    [{ problem: 'bad-forfeit', number: 1 }, ...crisis({ version: 2, forfeits })],
    [
      { problem: 'face-obstacle', card: 'KC' },
      spaceStationEscape,
      saveOf(spaceStationEscape, { deck: facesFirst }),
    ],
    [{ problem: 'impossible-deck' }, escapeTwin, saveOf(escapeTwin, { deck: facesFirst })],
    [
      { problem: 'missing', field: 'shuffleKey' },
      escapeTwin,
      saveOf(escapeTwin, { shuffleKey: undefined }),
    ],
    [{ problem: 'refused-setup' }, crisisTwin, saveOf(crisisTwin, { rules: { order: 'jack' } })],
    [
      { field: 'rules.daysPass' },
      spread(crisisIn4D),
      saveOf(crisisIn4D, { rules: { daysPass: 1 } }),
    ],
  ])('has the details %j', (details, game, text) => {
    const error = errorOf(() => loadMatch(game, text));
    expect(plain(error)).toMatchObject({ code: 'invalid-save', details });
    checkWording(error, messages);
  });
});

describe('hasCode', () => {
  const refusal = crisisIn4D.whyIllegal(crisisIn4D.setup(), { type: 'pass', player: 'king' });

  it('holds for its own code alone, also after JSON', () => {
    expect(hasCode(viaJson(refusal), 'not-your-turn')).toBe(true);
    expect(hasCode(refusal, 'cannot-pass')).toBe(false);
  });

  it('claims no details that are not there', () => {
    expect(hasCode({ code: 'card-not-in-hand', message: 'no' }, 'card-not-in-hand')).toBe(false);
    expect(hasCode(new RulesError('invalid-save', 'no'), 'invalid-save')).toBe(false);
    expect(hasCode(new RulesError('invalid-deck', 'no'), 'invalid-deck')).toBe(true);
  });

  it('never throws', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    for (const value of [null, undefined, 'game-over', { code: 'game-over' }, proxy]) {
      expect(hasCode(value, 'game-over')).toBe(false);
    }
  });
});
