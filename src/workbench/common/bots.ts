import type { Game } from 'standard-deck-rules';
import {
  abilitiesOf,
  type Bot,
  botFor,
  expertBot,
  heuristicBot,
  learnedBot,
  type Level,
  levels,
  type Model,
  randomBot,
  searchBot,
} from 'standard-deck-rules/bots';

/** The bots that a playtest can ask for by name, beside the levels. */
const makers = { random: randomBot, heuristic: heuristicBot, search: searchBot, expert: expertBot };

export type BotKind = Level | keyof typeof makers;

export const botKinds = [...levels, ...Object.keys(makers)] as readonly BotKind[];

const nearestLevels = new Map<unknown, Level>([
  ...levels.map((level) => [level, level] as const),
  ['random', 'easy'],
  ['heuristic', 'normal'],
  ['search', 'hard'],
  ['expert', 'hard'],
]);

/** The level that a person plays against, for a kind of bot that a flag or a save names. */
export const levelFor = (named: unknown): Level => nearestLevels.get(named) ?? 'normal';

/** The kinds of bot that can play a game. */
export function botKindsOf(game: Game): BotKind[] {
  const abilities = abilitiesOf(game);
  return botKinds.filter((kind) => (kind !== 'heuristic' && kind !== 'expert') || abilities[kind]);
}

/** What `--bots` asked for, as plain data that a thread or a page can be sent. */
export type BotChoice = BotKind | Model;

export function botOf(game: Game, choice: BotChoice): Bot {
  if (typeof choice !== 'string') return learnedBot(game, choice);
  return choice in makers
    ? makers[choice as keyof typeof makers](game)
    : botFor(game, choice as Level);
}
