import type { GameTypes, Game, Random } from 'standard-deck-rules';
import { type Model, searchBot, type Simulator } from 'standard-deck-rules/bots';
import { type BotKind, botOf } from '../../common/bots';

/** `model` is the file given to `--bots`, and `search:40` simulates 40 games for each choice. */
export type BotName = BotKind | 'model' | `search:${number}`;

type Action = GameTypes['action'];

export type Player = (
  simulator: Simulator,
  seat: string,
  moves: readonly Action[],
  random: Random,
) => Action;

/** Chooses as the bot of that name does in `playMatch`, without building a view that it would not read. */
export function playerOf(game: Game, name: BotName, model?: Model): Player {
  if (name === 'random')
    return (_simulator, _seat, moves, random) =>
      moves[Math.floor(random() * moves.length)] as Action;
  if (name === 'heuristic')
    return (simulator, seat, moves, random) =>
      moves.length === 1 ? (moves[0] as Action) : simulator.heuristicMove(seat, random);
  const bot = name.startsWith('search:')
    ? searchBot(game, { iterations: iterationsOf(name) })
    : botOf(game, name === 'model' ? (model as Model) : (name as BotKind));
  return (simulator, seat, _moves, random) => bot(simulator.view(seat), random);
}

export const iterationsOf = (name: BotName): number => Number(name.split(':')[1]);
