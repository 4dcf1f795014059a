import { longestDeck, readCards } from '../cards/deck';
import { readTypedCard } from '../cards/spelling';
import type { Engine } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { mostActions } from '../core/limits';
import { rulesOfSave, rulesToSave } from '../core/past-rules';
import type { GameTypes, NoInfer, Setup } from '../core/types';
import { isSameJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { oneOf, read } from '../input/schema';
import { type Fields, guarded, isRecord, reject, show } from '../input/untrusted';
import { admitMatch } from './admit';
import { parseJson } from './json';
import { checkRecord, readRecord, recordOf, versionNote } from './record';
import { openingOf, replay, type Source } from './replay';
import type { Match } from './types';

const format = 'standard-deck-rules/match';
/** The keys that each version adds. Add one only together with a way to load every earlier one. */
const addedKeys = [
  ['format', 'version', 'game', 'rules', 'deck', 'actions', 'whenSaved'],
  ['shuffleKey', 'forfeits'],
  ['pastShuffles'],
  ['heirs'],
];
const versions = [1, 2, 3, 4];
/** Each is honoured in a save of any version, since dropping one would load another match. */
const knownKeys = /* @__PURE__ */ addedKeys.flat();

/** Only an unchanged built-in game is sure to keep its defaults and its rules, and to be short. */
function isFixed<T extends GameTypes>({ internals }: Engine<T>): boolean {
  return internals?.book.builtIn !== undefined && !internals.book.original;
}

/** The most characters in a save: room for the longest game, even laid out with a line for each field. */
function longestTextOf<T extends GameTypes>(engine: Engine<T>): number {
  return isFixed(engine) ? 1_000_000 : 200 * mostActions;
}

/**
 * A match as text that this and every later release can load. It holds the deck and the actions,
 * and so every secret. Unless the game is a built-in one, it also has every rule, the game's version
 * and the result, so that it cannot load with another winner once the game has changed.
 *
 * It refuses to write more than {@link loadMatch} reads, so store a longer match as JSON. The guide
 * to saving lists the keys of each format. `actions` includes the moves made for absent seats.
 *
 * From format 2, a defined game's shuffles follow from its `shuffleKey`, which may be any text if
 * the game never shuffles in play. Shuffles are numbered from 0. Shuffle `n` is Fisher-Yates from
 * the top of the pile down, and draws the 32-bit words of SHA-256 over the text
 * `` `${n}/${block}/${shuffleKey}` `` in UTF-16BE, for blocks 0, 1 and so on. A word `w` picks place
 * `floor(w / 2³² × places)`, counted from the bottom.
 *
 * Format 3 adds `pastShuffles`:
 *
 * ```json
 * "pastShuffles": { "keys": [{ "key": "an earlier secret", "until": 2 }], "orders": { "1": ["7H", "2S", "4S"] } }
 * ```
 *
 * Shuffle `n` gives `orders[n]`, top card first, if the pile holds exactly those cards. Otherwise
 * it goes as in format 2, with the first of `keys` whose `until` is above `n`, or else with
 * `shuffleKey`. A rewind keeps the record, so the same moves bring the same cards. The next
 * `reshuffleMatch` drops what lies ahead.
 *
 * Format 4 adds `heirs`: who won as the best of those who stayed, where the rules gave the win to
 * players who had left. Without it, nobody won such a match. In format 4, `pastShuffles` may be absent.
 *
 * @example
 * ```ts
 * import { loadMatch, saveMatch, spaceStationEscape as game, startMatch } from 'standard-deck-rules';
 *
 * const text = saveMatch(game, startMatch(game));
 * console.log(game.activePlayers(loadMatch(game, text).state));
 * ```
 * @throws {@link RulesError} `invalid-state` for a damaged match, or one too long for a save.
 * @category Matches
 */
export function saveMatch<T extends GameTypes>(game: Game<T>, match: NoInfer<Match<T>>): string {
  const engine = engineOf(game);
  const admitted = admitMatch(engine, match);
  const setup = openingOf(engine, admitted);
  const stated = Object.entries(setup.rules).filter(
    ([name, value]) => !isFixed(engine) || !isSameJson(value, game.defaultRules[name]),
  );
  const text = writeSave(
    game.id,
    { ...setup, rules: rulesToSave(game.defaultRules, Object.fromEntries(stated)) },
    admitted,
    isFixed(engine) ? undefined : recordOf(engine, admitted),
  );
  const longestText = longestTextOf(engine);
  return text.length <= longestText
    ? text
    : fail(
        'invalid-state',
        `the match is too long for a save, of at most ${longestText} characters; store it as JSON`,
      );
}

/** The text of a save, in the lowest version that holds all of it. It checks and replays nothing. */
export function writeSave(
  id: string,
  { rules, deck, shuffleKey, pastShuffles }: Setup<GameTypes>,
  { actions, forfeits, heirs }: Pick<Match, 'actions' | 'forfeits' | 'heirs'>,
  whenSaved?: object,
): string {
  // An older release refuses a newer version, where it would ignore a key that it did not know.
  const version = heirs ? 4 : pastShuffles ? 3 : shuffleKey === undefined && !forfeits ? 1 : 2;
  return JSON.stringify({
    format,
    version,
    game: id,
    rules,
    deck,
    shuffleKey,
    pastShuffles,
    actions,
    forfeits: version === 1 ? undefined : (forfeits ?? []),
    heirs,
    whenSaved,
  });
}

/**
 * Reads a save and replays every action in it. It takes any JSON layout, a byte-order mark, and
 * cards as {@link parseCard} reads them. The result is the whole match, or there is none.
 *
 * A game's jokers may be `RJ` and `BJ`, `red joker` and `black joker`, or 🂿 and 🃏. Cards that were
 * never drawn may be in any order. Unknown keys are dropped, at the top level and on an action or a
 * forfeit. A key of a later format than the save's `version` is read all the same.
 *
 * It refuses UTF-16 that was read as UTF-8, a key given twice, a forfeit out of order or after the
 * end, and nesting more than 32 deep. In its messages, lines, actions and forfeits count from 1,
 * and a path such as `forfeits.0.cause` from 0. The limit on length leaves 200 characters for each
 * action of the longest game, which has 100,000.
 *
 * @throws {@link RulesError} `invalid-save`, naming the place and the cause. Text of more than
 * 20,000,000 characters, or 1,000,000 for a built-in game, is refused unread.
 * @category Matches
 */
export function loadMatch<T extends GameTypes>(game: Game<T>, text: string): Match<T> {
  const engine = engineOf(game);
  const { save, saved, setup } = recoded('invalid-save', '', () => {
    const save = readSave(
      guarded('invalid-save', 'a save', () => readText(text, longestTextOf(engine))),
      game.id,
    );
    const deck = readCards(save.deck, 'invalid-save', 'deck', readTypedCard, longestDeck, true);
    const saved = readRecord(save.whenSaved);
    const rules = engine.readRules(rulesOfSave(game.defaultRules, save.rules, saved?.gameVersion));
    const pastShuffles =
      save.version === 3 || save.pastShuffles !== undefined
        ? respelt(save.pastShuffles)
        : undefined;
    const { shuffleKey } = save;
    return { save, saved, setup: engine.readSetup({ rules, deck, shuffleKey, pastShuffles }) };
  });
  // Without its key, a game would shuffle differently, and might load as another.
  const dealt = replay(engine, setup, { actions: [] }, source);
  if (dealt.shuffleKey !== save.shuffleKey) {
    fail('invalid-save', 'shuffleKey is missing; a save of this game has one', {
      problem: 'missing',
      field: 'shuffleKey',
    });
  }
  const prefix = versionNote(saved, dealt.state.version);
  const predatesTeams = !saved && save.version === 2;
  const history = {
    actions: save.actions,
    forfeits: save.forfeits,
    heirs: save.heirs,
    predatesTeams,
  };
  const match = replay(engine, setup, history, { ...source, prefix });
  if (saved) checkRecord(saved, recordOf(engine, match));
  return match;
}

const source: Source = { code: 'invalid-save', prefix: '', cardReader: readTypedCard };

/** A save's `pastShuffles`, with its cards in their exact spelling. The game checks the rest. */
function respelt(past: unknown): Fields {
  if (!isRecord(past)) reject('invalid-save', 'pastShuffles', 'object', past);
  if (!isRecord(past.orders)) return past;
  const orders = Object.entries(past.orders).map(([number, order]): [string, unknown] => [
    number,
    readCards(
      order,
      'invalid-save',
      `pastShuffles.orders.${number}`,
      readTypedCard,
      longestDeck,
      true,
    ),
  ]);
  return { ...past, orders: Object.fromEntries(orders) };
}

function readText(text: unknown, longestText: number): string {
  if (isRecord(text) && 'format' in text) {
    fail('invalid-save', 'a save must be text, and this one is parsed already; skip JSON.parse', {
      problem: 'parsed-already',
    });
  }
  if (typeof text !== 'string') {
    const wanted = ArrayBuffer.isView(text) ? 'text, so decode it as UTF-8 first' : 'text';
    reject('invalid-save', 'a save', wanted, text, { field: 'save', expected: 'text' });
  }
  if (text.length > longestText) {
    fail(
      'invalid-save',
      `the text has ${text.length} characters; a save has at most ${longestText}`,
      { problem: 'too-long', length: text.length, most: longestText },
    );
  }
  return text;
}

/** The fields of a save that have a meaning. */
function readSave(text: string, id: string): Fields {
  const { value: save, repeats } = parseJson(text);
  if (!isRecord(save))
    reject('invalid-save', 'a save', 'a JSON object', save, { field: 'save', expected: 'object' });
  const keys = addedKeys.slice(0, versions.find((each) => each === save.version) ?? 1).flat();
  const repeat = repeats.find(({ section }) => knownKeys.includes(section));
  if (repeat) {
    const { line, key } = repeat;
    fail('invalid-save', `line ${line}: ${show(key)} is given twice`, {
      problem: 'repeated-key',
      line,
      key: key.slice(0, 32),
    });
  }

  checkText('format', format, save.format);
  if (typeof save.version === 'number' && save.version > versions.length) {
    fail(
      'invalid-save',
      `version ${save.version} is newer than this release can read; upgrade standard-deck-rules`,
      { problem: 'newer-version', version: save.version },
    );
  }
  read(oneOf(versions), save.version, 'invalid-save', 'version');
  checkText('game', id, save.game);

  // An unknown key could be one of these, misspelt: ignoring it would load a different match.
  const unknown = Object.keys(save).find((key) => !knownKeys.includes(key));
  for (const [field, empty] of Object.entries({ rules: '{}', forfeits: '[]' })) {
    if (unknown === undefined || !keys.includes(field) || save[field] !== undefined) continue;
    fail(
      'invalid-save',
      `${field} is missing and ${show(unknown)} is unknown; if there are none, add "${field}": ${empty}`,
      { problem: 'missing', field, unknown: unknown.slice(0, 32) },
    );
  }
  if (save.version === 4 && save.heirs === undefined) {
    fail('invalid-save', 'heirs is missing; a save of version 4 has them', {
      problem: 'missing',
      field: 'heirs',
    });
  }
  return Object.fromEntries(knownKeys.map((key) => [key, save[key]]));
}

function checkText(field: string, wanted: string, found: unknown): void {
  if (found === wanted) return;
  reject('invalid-save', field, show(wanted), found, { expected: 'one-of', allowed: [wanted] });
}
