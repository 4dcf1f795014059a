import { type Game, games } from 'standard-deck-rules';
import {
  abilitiesOf,
  type Bot,
  botFor,
  expertBot,
  type Level,
  searchBot,
} from 'standard-deck-rules/bots';
import { presentationOf } from 'standard-deck-rules/define';

export const strengths = ['easy', 'normal', 'hard', 'expert'] as const;
export type Strength = (typeof strengths)[number];

/** Only a built-in game knows which of its moves are fatal. A variant of one does not. */
export const isBuiltIn = (game: Game): boolean => games.some((each) => each === game);

/** The built-in game that a game is, or is a variant of. Only those have an expert. */
export const builtInBeneath = (game: Game): Game | undefined =>
  abilitiesOf(game).expert
    ? games.find(({ players }) => players.join() === game.players.join())
    : undefined;

/** Whether a search values a move in points, and not as a chance of winning. */
export const playsForScore = (game: Game): boolean => presentationOf(game)?.aim === 'score';

/** The opponents that a game has, weakest first. A patience has none. */
export function strengthsOf(game: Game): Strength[] {
  if (game.players.length === 1) return [];
  const { heuristic, expert } = abilitiesOf(game);
  const has = { easy: true, normal: heuristic, hard: true, expert };
  return strengths.filter((strength) => has[strength]);
}

/** The wanted strength if the game has it, and otherwise a fair one. */
export function strengthFor(game: Game, wanted: unknown): Strength {
  const offered = strengthsOf(game);
  const fair = offered.length === 0 || offered.includes('normal') ? 'normal' : 'hard';
  return offered.find((strength) => strength === wanted) ?? fair;
}

/** The level that a room shows for a strength. */
export const levelOf = (strength: Strength): Level => (strength === 'expert' ? 'hard' : strength);

/**
 * The `bot` for `wakeRoom`. The library's `hard` is the expert where there is one, and here a person
 * chooses between the two. Without `milliseconds`, search keeps to its own budget, and a seed repeats a game.
 */
export function opponentOf(game: Game, strength: Strength, milliseconds?: number): Bot {
  if (strength === 'hard')
    return searchBot(game, milliseconds === undefined ? {} : { iterations: 1500, milliseconds });
  return strength === 'expert' ? expertBot(game) : botFor(game, strength);
}
