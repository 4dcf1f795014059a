import { fail } from '../../input/rules-error';
import { guarded, isRecord, reject } from '../../input/untrusted';
import type { Game } from '../game';
import { type Internals, internalsKey } from '../internals';
import type { GameTypes } from '../types';
import { directEngine } from './direct';
import type { Engine } from './engine';
import { engineThroughMembers } from './through-members';

// prettier-ignore
const methods = [
  'setup', 'shuffle', 'reducer', 'legalMoves', 'whyIllegal', 'parseAction', 'activePlayers',
  'outcome', 'view', 'events', 'preview', 'sample', 'parseState', 'actionKey',
] as const;

/** The members that play depends on. A game may change its name and its wording, and stay fast. */
const playing = ['id', 'players', 'defaultRules'] as const;

const directEngines = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The engine for anything that meets the `Game` type. */
export function engineOf<T extends GameTypes>(game: Game<T>): Engine<T> {
  const known = directEngines.get(game) as Engine<T> | undefined;
  if (known) return known;
  const internals = guarded('invalid-options', 'game', () => readInternals<T>(game));
  const isSame = (member: keyof Game): boolean => game[member] === internals?.game[member];
  if (!internals || !methods.every(isSame) || !playing.every(isSame)) {
    return engineThroughMembers(game);
  }
  if (!directEngines.has(internals.game))
    directEngines.set(internals.game, directEngine(internals));
  return engineOf(internals.game);
}

/** Refuses a game that a call cannot serve. One that is a changed copy of ours is told the better way. */
export function refuseGame<T extends GameTypes>(game: Game<T>, message: string): never {
  const isCopy = !engineOf(game).internals && internalsKey in game;
  const cure = 'a spread copy counts as written by hand, so make it with variantOf';
  return fail('invalid-options', isCopy ? `${message.replace(/;.*/, '')}: ${cure}` : message);
}

/** Refuses what is no game, and gives the internals of one that has them. */
function readInternals<T extends GameTypes>(game: unknown): Internals<T> | undefined {
  if (!isRecord(game)) reject('invalid-options', 'game', 'a Game, such as crisisIn4D', game);
  if ('viewer' in game) {
    fail(
      'invalid-options',
      'game is a view; to make a bot, call its maker first, as in heuristicBot(game)',
    );
  }
  const check = (member: string, wanted: string, isRight: boolean): void => {
    if (!isRight) reject('invalid-options', `game.${member}`, wanted, game[member]);
  };
  check('id', 'text', typeof game.id === 'string');
  check('players', 'a list of names', Array.isArray(game.players));
  check('defaultRules', 'object', isRecord(game.defaultRules));
  for (const method of methods) check(method, 'a function', typeof game[method] === 'function');
  return (game as Record<symbol, Internals<T> | undefined>)[internalsKey];
}
