// The usual opponents, and the model that `--bots` may add for the named game.
import type { Game } from 'standard-deck-rules';
import { type Bot, learnedBot, type Model } from 'standard-deck-rules/bots';
import {
  opponentOf as usualOpponent,
  type Strength,
  strengthFor,
  strengthsOf,
} from '../../common/opponents';
import { namedGame, sitting } from './sitting';

export type Opponent = Strength | 'model';

const { bots } = sitting;
const byKind = { random: 'easy', heuristic: 'normal', search: 'hard', expert: 'expert' } as const;
const asked = typeof bots === 'object' ? 'model' : bots && byKind[bots];

const modelOf = (game: Game): Model | undefined =>
  game === namedGame && game.players.length > 1 && typeof bots === 'object' ? bots : undefined;

export const opponentsOf = (game: Game): Opponent[] =>
  modelOf(game) ? [...strengthsOf(game), 'model'] : strengthsOf(game);

/** The wanted opponent, which by default is that of `--bots`, or else a fair one. */
export const opponentFor = (game: Game, wanted: unknown = asked): Opponent =>
  wanted === 'model' && modelOf(game) ? wanted : strengthFor(game, wanted);

export function opponentOf(game: Game, opponent: Opponent, milliseconds?: number): Bot {
  const model = opponent === 'model' && modelOf(game);
  return model
    ? learnedBot(game, model)
    : usualOpponent(game, strengthFor(game, opponent), milliseconds);
}
