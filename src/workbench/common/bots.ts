import type { GameTypes, Game } from 'standard-deck-rules';
import {
  type Bot,
  expertBot,
  heuristicBot,
  learnedBot,
  type Model,
  randomBot,
  searchBot,
} from 'standard-deck-rules/bots';

export const botKinds = ['random', 'heuristic', 'search', 'expert'] as const;

/** What `--bots` asked for, as plain data that a thread or a page can be sent. */
export type BotChoice = (typeof botKinds)[number] | Model;

export function botOf(game: Game, choice: BotChoice): Bot {
  if (typeof choice !== 'string') return learnedBot(game, choice);
  return { random: randomBot, heuristic: heuristicBot, search: searchBot, expert: expertBot }[
    choice
  ](game);
}
