import { randomUUID } from 'node:crypto';
import { thinkingOf } from '../bots/bot';
import { botFor } from '../bots/bot-for';
import { createRandom } from '../cards/random';
import type { Game } from '../core/game';
import type { GameAction } from '../core/types';
import type { BotTurn } from '../room/types';
import type { Slicer } from './slicer';

/** The bot's move, or `null` once it is no longer wanted. Even its first slice waits its turn. */
export async function think(
  slicer: Slicer,
  game: Game,
  turn: BotTurn,
  isWanted: () => boolean,
): Promise<GameAction | null> {
  await slicer.wait(0);
  const steps = thinkingOf(botFor(game, turn.level), turn.view, createRandom(randomUUID()));
  return slicer.finish(steps, isWanted);
}
