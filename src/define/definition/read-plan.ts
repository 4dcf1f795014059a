import * as v from 'valibot';
import { type AnyCard, fullDeck } from '../../cards/card';
import { readCard } from '../../cards/checked';
import { inDeckOrder, largestPack } from '../../cards/deck';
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
import { reservedEvents } from '../events';
import { createPack } from './pack';
import type { Kinds, Plan } from './plan';
import { readEntries, readList, readName, readNames } from './read-names';
import { readSpots } from './read-piles';
import { readPastRules, readRuleChoices, readRules } from './read-rules';
import { readGoal, readShortRules } from './read-wording';
import type { Field } from './types/layout';

const required = ['deal', 'activePlayers', 'moves', 'apply'];
// prettier-ignore
const optional = [
  'isPossible', 'isOut', 'absentMove', 'explainRefusal', 'describeAction', 'preview', 'rateMove',
  'describeEvent', 'describeOutcome', 'migrate', 'facts', 'playerFacts', 'handOrder', 'likelihood',
  'rateTable',
];
// prettier-ignore
const members = [
  'id', 'name', 'players', 'cards', 'rules', 'piles', 'playerPiles', 'actions', 'announcements',
  'endings', 'data', 'longestGame', 'version', 'ruleChoices', 'pastRules', 'teams', 'aim', 'goal', 'shortRules', 'labels', 'roles',
  'scoresShownAs',
];

/** Checks and copies a caller's definition. */
export function readPlan(definition: unknown): Plan {
  const given = readSettings('the definition', [...members, ...required, ...optional], definition);
  return guarded('invalid-options', 'the definition', () => {
    const id = readName(given.id, 'id');
    const players = readNames(given.players, 'players', ['spectator']);
    const endings = readNames(given.endings, 'endings');
    const allPiles = readSpots(given, players);
    const pileNames = [...new Set(allPiles.map(({ pile }) => pile))];
    const actions = readActions(given.actions);
    const rules = readRules(given.rules, 'rules');
    const ruleChoices = readRuleChoices(given.ruleChoices, rules);
    const { aim = 'win', scoresShownAs = 'points' } = given;
    const { name = id, data = {}, longestGame = 10_000, announcements } = given;
    const version = readOption(
      wholeNumber(1),
      given.version === undefined ? 1 : given.version,
      'version',
    );
    return {
      id,
      name: readOption(text(), name, 'name'),
      players,
      viewers: [...players, 'spectator'],
      pack: createPack(given.cards === undefined ? fullDeck : readPack(given.cards)),
      rules,
      ruleChoices,
      pastRules: readPastRules(given.pastRules, { rules, ruleChoices, version }),
      teams: readTeams(given.teams, players),
      aim: readOption(oneOf(['win', 'score']), aim, 'aim'),
      noTotals: Object.freeze(Object.fromEntries(players.map((player) => [player, 0]))),
      goal: readGoal(given.goal),
      shortRules: readShortRules(given.shortRules),
      labels: readLabels(given.labels, {
        piles: pileNames,
        players,
        rules: Object.keys(rules),
      }),
      roles: readRoles(given.roles, pileNames),
      scoresShownAs: readOption(oneOf(['points', 'penalties']), scoresShownAs, 'scoresShownAs'),
      allPiles,
      hands: players.map((player) => allPiles.findIndex((spec) => spec.player === player)),
      actions,
      cardAction: [...actions].find(([, fields]) => isSameJson(fields, [['card', 'card']]))?.[0],
      announcements:
        announcements === undefined
          ? undefined
          : readKinds(announcements, 'announcements', reservedEvents, ['type']),
      endings,
      outcome: v.strictObject({
        winners: listOf(oneOf(players), players.length),
        reason: oneOf(endings),
        scores: v.exactOptional(recordOf(players, finiteNumber())),
      }),
      data: readJson(data, 'invalid-options', 'data'),
      longestGame: readOption(wholeNumber(1, mostActions), longestGame, 'longestGame'),
      version,
      author: readFunctions(given, definition),
    };
  });
}

function readPack(value: unknown): AnyCard[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > largestPack) {
    reject('invalid-options', 'cards', `a list of 1 to ${largestPack}`, value);
  }
  const read = (item: unknown, at: number): AnyCard =>
    readCard(item, 'invalid-options', `cards.${at}`, true);
  return inDeckOrder(Array.from(value, read));
}

function readTeams(value: unknown, players: readonly string[]): string[][] {
  if (value === undefined) return players.map((player) => [player]);
  const teams = readList(value, 'teams', players.length, (team, what) =>
    readList(team, what, players.length, (player, place) =>
      readOption(oneOf(players), player, place),
    ),
  );
  for (const player of players) {
    const count = teams.filter((team) => team.includes(player)).length;
    if (count !== 1)
      fail('invalid-options', `teams must list ${show(player)} once; found ${count} times`);
  }
  return teams.map((team) => players.filter((player) => team.includes(player)));
}

function readLabels(
  value: unknown,
  names: Record<keyof Plan['labels'], readonly string[]>,
): Plan['labels'] {
  const given = readSettings('labels', Object.keys(names), value);
  const labelsOf = (part: keyof typeof names): Record<string, string> => {
    const labels = Object.entries(readSettings(`labels.${part}`, names[part], given[part]));
    return Object.fromEntries(
      labels.map(([name, label]) => [name, readOption(text(), label, `labels.${part}.${name}`)]),
    );
  };
  return { piles: labelsOf('piles'), players: labelsOf('players'), rules: labelsOf('rules') };
}

function readRoles(value: unknown, piles: readonly string[]): Plan['roles'] {
  const role = oneOf(['trick', 'heap', 'fan', 'column', 'won']);
  const roles = Object.entries(readSettings('roles', piles, value));
  return Object.fromEntries(
    roles.map(([pile, given]) => [pile, readOption(role, given, `roles.${pile}`)]),
  );
}

function readActions(value: unknown): Kinds {
  const actions = readKinds(value, 'actions', [], ['type', 'player']);
  return actions.size > 0
    ? actions
    : fail('invalid-options', 'actions must have at least one type');
}

function readKinds(
  value: unknown,
  what: string,
  reservedTypes: readonly string[],
  reservedFields: readonly string[],
): Kinds {
  const named = ['card', 'cards', 'sequence', 'number', 'boolean'] as const;
  const readField = (kind: unknown, place: string): Field => {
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
