import * as v from 'valibot';
import { isCard } from '../cards/card';
import type { CardReader } from '../cards/checked';
import type { Engine, Position } from '../core/engine/engine';
import { teamsOf } from '../core/engine/teams';
import { canWin, outcomeWith } from '../core/forfeit/outcome';
import { forfeitFields } from '../core/forfeit/stored';
import { gameOver } from '../core/referee';
import { shuffleKeyOf } from '../core/setup';
import { finish, pausesAt, type Steps } from '../core/steps';
import type { GameTypes, Setup } from '../core/types';
import {
  type ErrorCode,
  fail,
  isRulesError,
  type Refusal,
  RulesError,
  toRefusal,
} from '../input/rules-error';
import { listOf, oneOf, read } from '../input/schema';
import { type Fields, guarded, reject } from '../input/untrusted';
import { closeWith, hasLeft, isOver, rosterOf } from './absence';
import { playForAbsent } from './autopilot';
import { issueMatch } from './issued';
import type { Forfeit, Match } from './types';

export function openingOf<T extends GameTypes>(engine: Engine<T>, match: Match<T>): Setup<T> {
  return { deck: match.deck, rules: engine.rulesOf(match.state), ...shuffleKeyOf(match.state) };
}

/** The position after the first `count` actions of a valid match. */
export function* playingTo<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  count: number,
): Steps<Position<T>> {
  const position = engine.deal(openingOf(engine, match));
  for (const [index, action] of match.actions.slice(0, count).entries()) {
    if (pausesAt(index)) yield;
    engine.apply(position, action);
  }
  return position;
}

/** Where a list of actions came from: how to blame it, and how it spells cards. */
export interface Source {
  readonly code: ErrorCode;
  readonly prefix: string;
  readonly cardReader?: CardReader;
}

/** The library's own list. A refusal of its deal keeps the game's own code. */
const trusted: Source = { code: 'invalid-state', prefix: '' };

/** What happened in a match, as a caller gives it. */
interface History {
  readonly actions: unknown;
  readonly forfeits?: unknown;
  /** Who won, if the history ends where a leaver would have. Without them, nobody did. */
  readonly heirs?: unknown;
  /** Whether it has the form that 0.2.0 wrote, in which each player left alone. */
  readonly predatesTeams?: boolean;
}

/**
 * The match that a history leads to. Its errors name the action or forfeit, counting from 1.
 * A huge list costs little, since the first action after the end stops it.
 */
export function replay<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
  history: History,
  source?: Source,
): Match<T> {
  return finish(replaying(engine, setup, history, source));
}

export function* replaying<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
  history: History,
  source: Source = trusted,
): Steps<Match<T>> {
  const { code, prefix } = source;
  const given = history.actions;
  const length = guarded(code, 'actions', () =>
    Array.isArray(given) ? given.length : reject(code, `${prefix}actions`, 'list', given),
  );
  const pending = readForfeits(engine, history, source);
  const position = source === trusted ? engine.deal(setup) : dealFrom(engine, setup, source);
  const actions: T['action'][] = [];
  const forfeits: Forfeit<T>[] = [];
  const isCutShort = (): boolean =>
    forfeits.length > 0 && !position.outcome && isOver(engine, position, forfeits);

  for (let index = 0; ; index++) {
    while (pending[0]?.actionCount === index) {
      if (hasLeft(forfeits, pending[0].player) || isOver(engine, position, forfeits)) break;
      forfeits.push(pending.shift() as Forfeit<T>);
    }
    if (index === length) break;
    if (pausesAt(index)) yield;
    const value = guarded(code, 'actions', () => (given as unknown[])[index]);
    const action = readNumbered(engine, value, index + 1, source);
    const refusal = isCutShort() ? gameOver() : engine.attempt(position, action);
    if (refusal) refuseNumbered(refusal, index + 1, source);
    actions.push(action);
  }
  if (pending.length > 0) {
    const number = forfeits.length + 1;
    const fault = 'it is out of order, repeats a player, or comes after the end or the last action';
    fail(code, `${prefix}forfeit ${number}: ${fault}`, { problem: 'bad-forfeit', number });
  }
  actions.push(...playForAbsent(engine, position, forfeits));

  let heirs: Match<T>['heirs'];
  const outcome = outcomeWith(rosterOf(engine), position, forfeits, () => {
    heirs = readHeirs(engine, history, forfeits, source);
    return heirs ?? [];
  });
  if (history.heirs !== undefined && !heirs && source !== trusted) {
    reject(
      code,
      `${prefix}heirs`,
      'absent, since the match does not end in a win for a leaver',
      history.heirs,
    );
  }
  const state = closeWith(engine, position, forfeits, outcome);
  const match = { deck: setup.deck, ...shuffleKeyOf(state), actions, state };
  return issueMatch(
    engine,
    forfeits.length > 0 ? { ...match, forfeits, ...(heirs && { heirs }) } : match,
  );
}

function readHeirs<T extends GameTypes>(
  engine: Engine<T>,
  { heirs }: History,
  forfeits: readonly Forfeit<T>[],
  { code, prefix }: Source,
): Match<T>['heirs'] {
  if (heirs === undefined) return undefined;
  const stayers = engine.game.players.filter((each) => canWin(rosterOf(engine), forfeits, each));
  const given = read(listOf(oneOf(stayers), stayers.length), heirs, code, `${prefix}heirs`);
  return given.length > 0 ? stayers.filter((player) => given.includes(player)) : undefined;
}

/** The deal, with the source to blame if the game refuses its deck or its rules. */
function dealFrom<T extends GameTypes>(
  engine: Engine<T>,
  setup: Setup<T>,
  { code, prefix }: Source,
): Position<T> {
  try {
    return engine.deal(setup);
  } catch (cause) {
    // Any other error is a bug in the game, and no fault of the source.
    if (!isRulesError(cause) || !['invalid-deck', 'invalid-options'].includes(cause.code))
      throw cause;
    const details = cause.details ?? { problem: 'refused-setup', explanation: cause.message };
    throw new RulesError(code, prefix + cause.message, { cause, details });
  }
}

function readForfeits<T extends GameTypes>(
  engine: Engine<T>,
  { forfeits: given, predatesTeams = false }: History,
  { code, prefix }: Source,
): Forfeit<T>[] {
  if (given === undefined) return [];
  const { players } = engine.game;
  const hasTeams = teamsOf(engine).length < players.length;
  const forfeit = v.object({
    ...forfeitFields(players),
    isAlone: v.optional(hasTeams ? oneOf([true, false]) : v.unknown()),
  });
  return read(listOf(forfeit, players.length), given, code, `${prefix}forfeits`).map(
    ({ isAlone = predatesTeams, ...rest }) =>
      hasTeams && isAlone ? { ...rest, isAlone: true } : rest,
  );
}

function readNumbered<T extends GameTypes>(
  engine: Engine<T>,
  value: unknown,
  number: number,
  source: Source,
): T['action'] {
  try {
    return engine.readAction(value, undefined, source.cardReader);
  } catch (error) {
    if (isRulesError(error)) refuseNumbered(error, number, source);
    throw error;
  }
}

function refuseNumbered(refusal: Refusal, number: number, { code, prefix }: Source): never {
  const { card } = (refusal.details ?? {}) as Fields;
  throw new RulesError(code, `${prefix}action ${number}: ${refusal.message}`, {
    cause: isRulesError(refusal) ? refusal : new RulesError(refusal.code, refusal.message, refusal),
    details: {
      problem: 'bad-action',
      number,
      refusal: toRefusal(refusal),
      ...(isCard(card) && { card }),
    },
  });
}
