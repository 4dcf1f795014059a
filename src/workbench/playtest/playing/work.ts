import type { Game } from 'standard-deck-rules';
import { abilitiesOf } from 'standard-deck-rules/bots';
import { isBuiltIn as isOurs } from '../../common/game-kinds';
import type { BotName } from './players';

// Every budget is in work, which is counted and never timed, so that a seed gives the same figures on
// any machine. A unit is about a microsecond of a slow core, as measured on the examples.

/** What a playtest spends at its defaults. */
export const budgets = { games: 18e6, skill: 4e6, search: 10e6 };

/** What a thread is given at a time. It has no bearing on the figures. */
export const workInBatch = 100_000;

type Cost = readonly [action: number, eachMove: number];

const costs: Record<'builtIn' | 'defined', Record<string, Cost | undefined>> = {
  builtIn: {
    random: [6, 0.3],
    heuristic: [8, 0.6],
    easy: [40, 2],
    expert: [60, 6],
    search: [60_000, 0],
    playout: [3, 0.3],
  },
  defined: {
    random: [40, 3],
    heuristic: [150, 10],
    easy: [300, 15],
    model: [400, 30],
    briefSearch: [5000, 0],
    search: [400_000, 0],
    playout: [12, 4],
  },
};

/** What a bot's choices cost as much as. A level plays in different ways in different games. */
export function mannerOf(game: Game, bot: BotName): string {
  if (bot === 'hard') return isOurs(game) ? 'expert' : 'search';
  if (bot !== 'easy' && bot !== 'normal') return bot;
  if (!abilitiesOf(game).heuristic) return 'briefSearch';
  return bot === 'easy' ? bot : 'heuristic';
}

/** How many plain moves these are as much work as. One with lists of cards takes longer to find and to read. */
export function bulkOf(moves: readonly object[]): number {
  if (moves.length === 1) return 1;
  return moves.length * (1 + 0.75 * Object.values(moves.at(-1) ?? {}).filter(Array.isArray).length);
}

/** The work of one action with this bulk of moves on offer. A forced one takes no thought. */
export function workOf(isBuiltIn: boolean, manner: string, moves: number): number {
  const kind = moves === 1 && manner !== 'playout' ? 'random' : manner;
  const [action, eachMove] = costs[isBuiltIn ? 'builtIn' : 'defined'][kind] ?? [0, 0];
  return action + eachMove * moves;
}

/** The work of dealing a game, or of imagining one in a search. */
export const workOfDeal = (isBuiltIn: boolean): number => (isBuiltIn ? 30 : 250);
