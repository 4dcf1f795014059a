// Deals by the command's flags.
import { type GameTypes, type Game, type Match, startMatch } from 'standard-deck-rules';
import { attempt } from '../../common/errors';
import { namedGame, sitting } from './sitting';

type Rules = GameTypes['rules'];

/** Holds the last sitting's id and its count of deals, for every tab and across reloads. */
const key = 'card-table-sitting';
let dealtHere = 0;

export function dealsSoFar(): number {
  const [id, count] = attempt(() => localStorage.getItem(key))?.split(' ') ?? [];
  return Math.max(dealtHere, id === sitting.id ? Number(count) : 0);
}

/** The game's defaults, as `--rule` changes them. */
export function usualRules(game: Game): Rules {
  const asked = Object.entries((game === namedGame && sitting.rules) || {});
  const kept = asked.filter(([rule]) => rule in game.defaultRules);
  return { ...game.defaultRules, ...Object.fromEntries(kept) };
}

/**
 * The rules for the deal after one that was `played`: those that the person changed from what was
 * `usual` then, and otherwise what is usual now.
 */
export function rulesAfter(game: Game, played: Rules, usual?: Rules): Rules {
  const now = usualRules(game);
  const then = usual ?? now;
  const chosen = Object.entries(played).filter(
    ([rule, value]) => rule in now && JSON.stringify(value) !== JSON.stringify(then[rule]),
  );
  return { ...now, ...Object.fromEntries(chosen.filter(([rule]) => rule in then)) };
}

/** Deal `number` of the sitting, from 0. With `--seed`, the first is that seed's in any command. */
export function deal(game: Game, rules: Rules, number = dealsSoFar()): Match {
  const { seed } = sitting;
  const match = startMatch(game, {
    rules: { ...usualRules(game), ...rules },
    seed: seed === undefined || number === 0 ? seed : `${seed}/${number}`,
  });
  dealtHere = number + 1;
  attempt(() => localStorage.setItem(key, `${sitting.id} ${dealtHere}`));
  return match;
}
