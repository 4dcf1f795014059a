import { type Command, InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number from `least` to `most`. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    const value = /^\d+([,_]\d{3})*$/.test(typed.trim()) ? Number(typed.replace(/[,_]/g, '')) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };

export const gameHelp = 'a built-in game, an example, or the path of a file that exports a game';

/** Adds the flags that say which game is played, and by which house rules. */
export const withRulesFlags = (command: Command): Command =>
  command
    .option(
      '--rule <name=value>',
      'set a house rule; may be repeated',
      (rule, rules: string[] | undefined) => [...(rules ?? []), rule],
    )
    .option('--players <n>', 'the player count, for a game that has a choice', wholeNumber(1))
    .option('--export <name>', 'which game, if the file exports several');

/** Adds the flags of `GameOptions`, but for `--bots`. */
export const withGameFlags = (command: Command): Command =>
  withRulesFlags(command).option('--seed <seed>', 'the same seed gives the same deals');

export const withBotsFlag = (command: Command): Command =>
  command.option(
    '--bots <bots>',
    'easy, normal or hard; random, heuristic, search or expert; or a model file',
  );
