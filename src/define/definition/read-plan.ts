import * as v from 'valibot';
import { type Card, fullDeck } from '../../cards/card';
import { readCard } from '../../cards/checked';
import { findDuplicate, inDeckOrder, longestDeck } from '../../cards/deck';
import { mostActions, mostMoves } from '../../core/limits';
import { isSameJson, readJson } from '../../input/json';
import { fail } from '../../input/rules-error';
import {
  finiteNumber,
  listOf,
  oneOf,
  readOption,
  recordOf,
  text,
  wholeNumber,
} from '../../input/schema';
import { readSettings } from '../../input/settings';
import { type Fields, guarded, reject, show } from '../../input/untrusted';
import { createPack } from './pack';
import type { Kinds, Plan, Spot } from './plan';
import type { Field } from './types/layout';

const required = ['deal', 'activePlayers', 'moves', 'apply'];
// prettier-ignore
const optional = [
  'isPossible', 'isOut', 'absentMove', 'explainRefusal', 'describeAction', 'preview', 'rateMove',
  'describeEvent', 'describeOutcome', 'migrate',
];
// prettier-ignore
const members = [
  'id', 'name', 'players', 'cards', 'rules', 'piles', 'playerPiles', 'actions', 'announcements',
  'endings', 'data', 'longestGame', 'version',
];

/** The names that an announcement cannot take. The library's later events leave theirs free, as released. */
export const reservedEvents = ['committed', 'acted', 'card-moved', 'shuffled', 'game-over'];

const mostNames = 100;

/** Checks and copies a caller's definition. */
export function readPlan(definition: unknown): Plan {
  const given = readSettings('the definition', [...members, ...required, ...optional], definition);
  return guarded('invalid-options', 'the definition', () => {
    const id = readName(given.id, 'id');
    const players = readNames(given.players, 'players', ['spectator']);
    const endings = readNames(given.endings, 'endings');
    const spots = readSpots(given, players);
    const actions = readActions(given.actions);
    const { name = id, data = {}, longestGame = 10_000, version = 1, announcements } = given;
    return {
      id,
      name: readOption(text(), name, 'name'),
      players,
      viewers: [...players, 'spectator'],
      pack: createPack(given.cards === undefined ? fullDeck : readPack(given.cards)),
      rules: Object.fromEntries(readEntries(given.rules, 'rules', [], readRule)),
      spots,
      hands: players.map((player) => spots.findIndex((spot) => spot.player === player)),
      actions,
      cardAction: [...actions].find(([, fields]) => isSameJson(fields, [['card', 'card']]))?.[0],
      announcements:
        announcements === undefined
          ? undefined
          : readKinds(
              announcements,
              'announcements',
              reservedEvents,
              ['type'],
              ['card', 'cards', 'number'],
            ),
      endings,
      outcome: v.strictObject({
        winners: listOf(oneOf(players), players.length),
        reason: oneOf(endings),
        scores: v.exactOptional(recordOf(players, finiteNumber())),
      }),
      data: readJson(data, 'invalid-options', 'data'),
      longestGame: readOption(wholeNumber(1, mostActions), longestGame, 'longestGame'),
      version: readOption(wholeNumber(1), version, 'version'),
      author: readFunctions(given, definition),
    };
  });
}

/** Names become keys of plain objects, so one that every object has already is refused. */
function readName(value: unknown, what: string, reserved: readonly string[] = []): string {
  if (typeof value !== 'string' || value === '' || value.length > 100) {
    reject('invalid-options', what, 'a name of 1 to 100 characters', value);
  }
  if (value in {} || reserved.includes(value)) {
    fail('invalid-options', `${what} cannot use the name ${show(value)}, which is reserved`);
  }
  return value;
}

/** A list with at least one item, and no two that read the same. */
function readList<Item>(
  value: unknown,
  what: string,
  most: number,
  readItem: (item: unknown, what: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > most) {
    reject('invalid-options', what, `a list of 1 to ${most}`, value);
  }
  const items = Array.from(value, (item, index) => readItem(item, `${what}.${index}`));
  const doubled = findDuplicate(items.map(String));
  return doubled === undefined
    ? items
    : fail('invalid-options', `${what} lists ${show(doubled)} twice`);
}

function readNames(value: unknown, what: string, reserved?: readonly string[]): string[] {
  return readList(value, what, mostNames, (item, place) => readName(item, place, reserved));
}

function readPack(value: unknown): Card[] {
  return inDeckOrder(
    readList(value, 'cards', longestDeck, (item, what) => readCard(item, 'invalid-options', what)),
  );
}

function readEntries<Entry>(
  value: unknown,
  what: string,
  reserved: readonly string[],
  readEntry: (entry: unknown, what: string) => Entry,
): [string, Entry][] {
  return Object.entries(readSettings(what, undefined, value)).map(([name, entry]) => [
    readName(name, what, reserved),
    readEntry(entry, `${what}.${name}`),
  ]);
}

function readRule(value: unknown, what: string): unknown {
  return typeof value === 'boolean' || typeof value === 'string' || Number.isFinite(value)
    ? value
    : reject('invalid-options', what, 'a boolean, a number or a string', value);
}

function readSpots({ piles, playerPiles }: Fields, players: readonly string[]): Spot[] {
  const sightOf = (sights: string[]) => (entry: unknown, what: string) =>
    readOption(oneOf(sights), entry, what);
  const shared = readEntries(piles, 'piles', ['stack'], sightOf(['everyone', 'nobody']));
  const own = readEntries(
    playerPiles,
    'playerPiles',
    ['hand'],
    sightOf(['everyone', 'owner', 'nobody']),
  );
  const spotsOf = (player: string | null, sights: [string, string][]): Spot[] =>
    sights.map(([pile, sight]) => ({
      pile,
      player,
      seenBy: [...players, 'spectator'].filter(
        (viewer) => sight === 'everyone' || (sight === 'owner' && viewer === player),
      ),
    }));
  return [
    ...spotsOf(null, [['stack', 'nobody'], ...shared]),
    ...players.flatMap((player) => spotsOf(player, [['hand', 'owner'], ...own])),
  ];
}

function readActions(value: unknown): Kinds {
  const actions = readKinds(value, 'actions', [], ['type', 'player'], ['card', 'cards']);
  return actions.size > 0
    ? actions
    : fail('invalid-options', 'actions must have at least one type');
}

function readKinds(
  value: unknown,
  what: string,
  reservedTypes: readonly string[],
  reservedFields: readonly string[],
  named: readonly (Field | 'number')[],
): Kinds {
  const readField = (kind: unknown, place: string): Field | 'number' => {
    if (Array.isArray(kind)) return readList(kind, place, mostMoves, readChoice);
    const wanted = `${named.map(show).join(', ')} or a list of the values allowed`;
    return named.find((name) => name === kind) ?? reject('invalid-options', place, wanted, kind);
  };
  return new Map(
    readEntries(value, what, reservedTypes, (fields, place) =>
      readEntries(fields, place, reservedFields, readField),
    ),
  );
}

function readChoice(value: unknown, what: string): string | number {
  return typeof value === 'string' || Number.isFinite(value)
    ? (value as string | number)
    : reject('invalid-options', what, 'a string or a number', value);
}

/** The author's functions, each still a method of the definition. */
function readFunctions(given: Fields, definition: unknown): Plan['author'] {
  const names = [...required, ...optional.filter((name) => name in given)];
  const functions = names.map((name) => {
    const member = given[name];
    if (typeof member !== 'function') reject('invalid-options', name, 'a function', member);
    return [name, member.bind(definition) as unknown];
  });
  return Object.fromEntries(functions) as Plan['author'];
}
