// The three levels, and the model that `--bots` may add for the named game.
import type { Game } from 'standard-deck-rules';
import { type Bot, type Level, levels, type Model } from 'standard-deck-rules/bots';
import { botOf, levelFor } from '../../common/bots';
import { namedGame, sitting } from './sitting';

export type Opponent = Level | 'model';

const { bots } = sitting;
const asked = typeof bots === 'object' ? 'model' : bots;

const modelOf = (game: Game): Model | undefined =>
  game === namedGame && game.players.length > 1 && typeof bots === 'object' ? bots : undefined;

/** A patience has none. */
export function opponentsOf(game: Game): readonly Opponent[] {
  if (game.players.length === 1) return [];
  return modelOf(game) ? [...levels, 'model'] : levels;
}

/** The wanted opponent, which by default is that of `--bots`, or else `normal`. */
export const opponentFor = (game: Game, wanted: unknown = asked): Opponent =>
  wanted === 'model' && modelOf(game) ? wanted : levelFor(wanted);

export const opponentOf = (game: Game, opponent: Opponent): Bot =>
  botOf(game, (opponent === 'model' ? modelOf(game) : undefined) ?? levelFor(opponent));
