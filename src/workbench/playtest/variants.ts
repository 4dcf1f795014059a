import { hasCode } from 'standard-deck-rules';
import { abilitiesOf } from 'standard-deck-rules/bots';
import { commandFor } from '../command/invocation';
import { isPath, type LoadedGame, loadGame } from '../command/load-game';
import { readBots } from '../command/read-bots';
import { findGame } from '../common/catalogue';
import { readRules } from '../common/house-rules';
import { UsageError } from '../common/mistakes';
import { ruleText, valuesToCompare } from './compare-flag';
import { type Declared, declaredBy } from './declared';
import type { PlaytestFlags } from './flags';
import type { GameSetup } from './playing/play-game';
import type { BotName } from './playing/players';
import { inTime, secondsFor } from './playing/time-limit';

/** One of the games, or of the sets of house rules, that a playtest plays side by side. */
export interface Variant extends GameSetup, LoadedGame {
  readonly label: string;
  readonly declared: Declared;
  replayCommand(seed: string, seats?: readonly BotName[]): string;
}

export type Variants = readonly [Variant, ...Variant[]];

interface Wanted extends LoadedGame {
  readonly label: string;
  /** Each is `name=value`. */
  readonly rule: readonly string[];
}

/** What the arguments ask to be played, and by whom. */
export async function readVariants(
  typed: string,
  flags: PlaytestFlags,
): Promise<{ variants: Variants; bots: BotName }> {
  const wanted = await readWanted(typed, flags);
  const hasHeuristic = wanted.every(({ game }) => abilitiesOf(game).heuristic);
  const typedBots = flags.bots ?? (hasHeuristic ? 'heuristic' : 'random');
  const variants: Variant[] = [];
  let bots: BotName = 'model';
  for (const { game, source, label, rule } of wanted) {
    const choice = await readBots(game, typedBots);
    if (typeof choice === 'string') bots = choice;
    const rules = readRules(game, rule);
    try {
      inTime(secondsFor([]), () => game.setup({ rules, seed: 0 }));
    } catch (error) {
      // Any other fault is met again in play, where it has a seed.
      if (hasCode(error, 'invalid-options')) throw new UsageError(`${label}: ${error.message}.`);
    }
    const settings = [
      ...Object.entries(rules).flatMap(([name, value]) => ['--rule', ruleText(name, value)]),
      ...['--bots', typedBots],
    ];
    variants.push({
      game,
      source,
      label,
      rules,
      model: typeof choice === 'string' ? undefined : choice,
      declared: declaredBy(game),
      replayCommand(seed, seats = []) {
        const isUsual = seats.every((bot) => bot === bots);
        const lineup = isUsual ? [] : ['--seats', seats.join()];
        return commandFor('playtest', source, ...settings, ...lineup, '--replay', seed);
      },
    });
  }
  return { variants: variants as unknown as Variants, bots };
}

async function readWanted(typed: string, flags: PlaytestFlags): Promise<Wanted[]> {
  const { compare, rule = [] } = flags;
  const first = { ...(await loadGame(typed, flags)), label: typed, rule };
  if (compare === undefined) return [first];
  const { game } = first;
  const values = valuesToCompare(game, readRules(game, rule), compare);
  if (values) return values.map((label) => ({ ...first, label, rule: [...rule, label] }));
  if (!compare.includes('=') && (isPath(compare) || findGame(compare))) {
    const label = compare === typed ? `${compare} again` : compare;
    return [first, { ...(await loadGame(compare, flags)), label, rule }];
  }
  const names = Object.keys(game.defaultRules);
  const rules =
    names.length > 0 ? `Its house rules are ${names.join(', ')}` : 'It has no house rules';
  throw new UsageError(
    `--compare: "${compare}" is neither a house rule of ${game.name} nor a game's file. ${rules}.`,
  );
}
