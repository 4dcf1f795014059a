import { isDeepStrictEqual } from 'node:util';
import { type Game, type GameAction, loadMatch } from 'standard-deck-rules';
import type { BrokenLawError, CheckReport, LawId, Tell } from 'standard-deck-rules/testing';
import { formatMove } from 'standard-deck-rules/text';
import { whereInFile } from '../command/fault';
import { attempt } from '../common/errors';
import { playerLabel } from '../common/words';

/** A broken law or a tell, and the way to it. */
export interface Finding {
  readonly law: LawId;
  readonly message: string;
  /** Lines that show the place in the author's file, if the game threw. */
  readonly where: readonly string[];
  /** The house rules that are not at their defaults. */
  readonly rules: Readonly<Record<string, unknown>>;
  /** From the deal to the position at fault, each as "Ann: play 7H". */
  readonly moves: readonly string[];
  /** The move that then shows the fault, if it takes one. */
  readonly next: string | null;
  /** Who is shown the fault, if it matters. */
  readonly viewer: string | null;
  /** The path of that position's save. There is none if the game cannot load it. */
  readonly save: string | null;
}

/** A finding whose save is yet to be written, under `name`. */
export interface Found {
  readonly finding: Finding;
  readonly name: string;
  readonly text: string | null;
}

type Evidence = Pick<BrokenLawError, 'law' | 'fault' | 'save' | 'action' | 'viewer' | 'cause'>;

interface Stored {
  readonly rules?: Finding['rules'];
  readonly actions?: readonly GameAction[];
}

export function findingOfLaw(game: Game, evidence: Evidence): Found {
  const { law, fault, save, action, viewer, cause } = evidence;
  const stored = JSON.parse(save ?? '{}') as Stored;
  const told = (move: GameAction): string =>
    attempt(() => `${playerLabel(game, move.player)}: ${formatMove(game, move)}`) ??
    JSON.stringify(move);
  const changes = Object.entries(stored.rules ?? {}).filter(
    ([name, value]) => !isDeepStrictEqual(value, game.defaultRules[name]),
  );
  const match = save === null ? undefined : attempt(() => loadMatch(game, save));
  // Seated as the one to move, the person finds the position before any bot has changed it.
  const seat = action?.player ?? (match && attempt(() => game.activePlayers(match.state)[0]));
  const finding = {
    law,
    message: fault,
    where: whereInFile(cause).map((line) => line.slice(4)),
    rules: Object.fromEntries(changes),
    moves: (stored.actions ?? []).map(told),
    next: action ? told(action) : null,
    viewer: viewer ?? null,
    save: null,
  };
  return { finding, name: law, text: match ? `${JSON.stringify({ ...stored, seat })}\n` : null };
}

export function findingOfTell(game: Game, tell: Tell): Found {
  const { type, message: fault, save, action } = tell;
  const evidence = { law: 'nothing-is-told', fault, save, action, viewer: undefined } as const;
  return { ...findingOfLaw(game, evidence), name: `tell-${type}` };
}

/** What `--json` prints. */
export interface CheckResult extends Omit<CheckReport, 'tells' | 'runs'> {
  readonly game: string;
  readonly passed: boolean;
  readonly games: number;
  readonly broken: readonly Finding[];
  readonly tells: readonly Finding[];
}
