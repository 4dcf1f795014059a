import type { Game } from 'standard-deck-rules';
import {
  abilitiesOf,
  type Bot,
  expertBot,
  heuristicBot,
  learnedBot,
  type Model,
  randomBot,
  searchBot,
} from 'standard-deck-rules/bots';

export const botKinds = ['random', 'heuristic', 'search', 'expert'] as const;

export type BotKind = (typeof botKinds)[number];

/** The kinds of bot that can play a game. */
export function botKindsOf(game: Game): BotKind[] {
  const has = { random: true, search: true, ...abilitiesOf(game) };
  return botKinds.filter((kind) => has[kind]);
}

/** What `--bots` asked for, as plain data that a thread or a page can be sent. */
export type BotChoice = BotKind | Model;

export function botOf(game: Game, choice: BotChoice): Bot {
  if (typeof choice !== 'string') return learnedBot(game, choice);
  return { random: randomBot, heuristic: heuristicBot, search: searchBot, expert: expertBot }[
    choice
  ](game);
}
