import { mkdir } from 'node:fs/promises';
import { hasCode } from 'standard-deck-rules';
import { type BrokenLawError, checkGame, type CheckReport } from 'standard-deck-rules/testing';
import { keepSave } from '../command/keep-save';
import { type LoadedGame, loadGame } from '../command/load-game';
import type { GameOptions } from '../command/options';
import { readRules } from '../common/house-rules';
import { UsageError } from '../common/mistakes';
import {
  type CheckResult,
  type Finding,
  findingOfLaw,
  findingOfTell,
  type Found,
} from './findings';
import { describeResult } from './wording';

export interface CheckFlags extends GameOptions {
  readonly games?: number;
  readonly strict?: boolean;
  readonly allowTells?: string;
  readonly out?: string;
  readonly json?: boolean;
}

export async function runCheck(typed: string, flags: CheckFlags): Promise<void> {
  const loaded = await loadGame(typed, flags);
  const result = await check(loaded, flags);
  // Set first, since a closed pipe ends the process.
  process.exitCode = result.passed ? 0 : 1;
  console.log(flags.json ? JSON.stringify(result, null, 2) : describeResult(loaded, result));
}

/** Runs the laws, and writes a save for each finding. */
export async function check({ game }: LoadedGame, flags: CheckFlags): Promise<CheckResult> {
  const errors: BrokenLawError[] = [];
  const options = {
    runs: flags.games,
    seed: flags.seed,
    rules: flags.rule && readRules(game, flags.rule),
    allowTells: flags.allowTells?.split(',').map((type) => type.trim()),
    onBroken: (error: BrokenLawError) => errors.push(error),
  };
  let report: CheckReport;
  try {
    report = checkGame(game, options);
  } catch (error) {
    if (!hasCode(error, 'invalid-options') || !error.message.startsWith('allowTells')) throw error;
    throw new UsageError(error.message.replace(/^\S+/, '--allow-tells'));
  }
  const { runs, tells, ...counts } = report;
  const keep = (found: Found): Promise<Finding> => withSave(found, game.id, flags.out ?? '.');
  return {
    game: game.id,
    passed: errors.length === 0 && !(flags.strict && tells.length > 0),
    games: runs,
    ...counts,
    broken: await Promise.all(errors.map((error) => keep(findingOfLaw(game, error)))),
    tells: await Promise.all(tells.map((tell) => keep(findingOfTell(game, tell)))),
  };
}

/** A save that cannot be written does not cost the finding. */
async function withSave({ finding, name, text }: Found, id: string, to: string): Promise<Finding> {
  if (text === null) return finding;
  try {
    await mkdir(to, { recursive: true });
    return { ...finding, save: await keepSave(to, `${id}.${name}`, text) };
  } catch (error) {
    console.error(`A save cannot be written: ${(error as Error).message}. Give another --out.`);
    return finding;
  }
}
