import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { thinkingOf } from '../bots/bot';
import { botFor } from '../bots/bot-for';
import { createRandom } from '../cards/random';
import type { Game } from '../core/game';
import type { GameAction } from '../core/types';
import type { BotTurn } from '../room/types';

const sliceMs = 4;
const longestDeferralMs = 100;

interface Waiter {
  readonly dueAt: number;
  readonly proceed: () => void;
}

/**
 * Lets all the bots of a process think in slices, with the sockets served between any two. A bot gives
 * way to others for as long as it has thought, up to a limit, so quick ones go first and none is starved.
 */
export class Thinker {
  private readonly waiting: Waiter[] = [];

  /** The bot's move, or `null` once it is no longer wanted. */
  async think(game: Game, turn: BotTurn, isWanted: () => boolean): Promise<GameAction | null> {
    const steps = thinkingOf(botFor(game, turn.level), turn.view, createRandom(randomUUID()));
    for (let spentMs = 0; ; spentMs += sliceMs) {
      await this.slice(spentMs);
      if (!isWanted()) return null;
      const until = performance.now() + sliceMs;
      do {
        const step = steps.next();
        if (step.done) return step.value;
      } while (performance.now() < until);
    }
  }

  private slice(spentMs: number): Promise<void> {
    return new Promise((proceed) => {
      const dueAt = performance.now() + Math.min(spentMs, longestDeferralMs);
      const before = this.waiting.findIndex((other) => other.dueAt > dueAt);
      this.waiting.splice(before < 0 ? this.waiting.length : before, 0, { dueAt, proceed });
      if (this.waiting.length === 1) void this.handOut();
    });
  }

  private async handOut(): Promise<void> {
    do {
      await nextTurn();
      this.waiting.shift()?.proceed();
    } while (this.waiting.length > 0);
  }
}
