import { parseArgs } from 'node:util';
import { nearest } from '../common/nearest';
import { complain } from '../common/problem';

const options = {
  game: { type: 'string' },
  seat: { type: 'string' },
  opponents: { type: 'string' },
  bots: { type: 'string' },
  players: { type: 'string' },
  export: { type: 'string' },
  rule: { type: 'string', multiple: true },
  seed: { type: 'string' },
  resume: { type: 'string' },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

/** The value of `--lang`, however wrong the rest is, so that the rest can be refused in it. */
export function languageIn(args: string[]): string | undefined {
  const { lang } = parseArgs({ args, options, strict: false }).values;
  return typeof lang === 'string' && !lang.startsWith('-') ? lang : undefined;
}

/** Checks the tokens here, since the errors of a strict `parseArgs` are in English. */
export function readOptions(args: string[]): Options {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName: option, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const near = nearest(name, Object.keys(options));
      complain({ kind: 'unknown-option', option, near: near && `--${near}` });
    }
    if (name === 'help') {
      if (value !== undefined) complain({ kind: 'takes-no-value', option });
    } else if (!value || (!inlineValue && /^-\D/.test(value))) {
      complain({ kind: 'needs-value', option });
    }
  }
  const checked = values as Options;
  const [game, extra] = checked.game ? [checked.game, ...positionals] : positionals;
  if (extra !== undefined) complain({ kind: 'extra-argument', typed: extra });
  const { resume, rule, bots, opponents, players } = checked;
  const [needless] = [
    rule && '--rule',
    !game && players && '--players',
    !game && checked.export && '--export',
  ].filter(Boolean);
  if (resume && needless) complain({ kind: 'not-with-resume', option: needless });
  if (bots && opponents) complain({ kind: 'bots-twice' });
  if (players && !/^[1-9]\d*$/.test(players.trim()))
    complain({ kind: 'bad-count', typed: players });
  return { ...checked, game };
}
