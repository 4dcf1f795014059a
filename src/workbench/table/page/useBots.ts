import { useEffect, useEffectEvent } from 'react';
import type { GameAction } from 'standard-deck-rules';
import { messageOf } from '../../common/errors';
import { report } from './faults/report';
import type { Session } from './session';
import { think } from './thinking';

interface Options {
  readonly session: Session;
  readonly enabled: boolean;
  /** How long a bot waits at least, in milliseconds, so that a person can follow. */
  readonly pause: number;
  readonly onAct: (action: GameAction) => void;
  readonly onError: (message: string) => void;
}

/** Plays every seat but the person's. An answer that an undo or another move overtook is dropped. */
export function useBots({ session, enabled, pause, onAct, onError }: Options): void {
  const act = useEffectEvent((action: GameAction) => {
    try {
      onAct(action);
    } catch (error) {
      report(error);
      onError(messageOf(error));
    }
  });
  const complain = useEffectEvent(onError);

  useEffect(() => {
    const {
      kit: { game },
      match: { state },
      seat,
      strength,
    } = session;
    const player = game.activePlayers(state).find((active) => active !== seat);
    if (!enabled || player === undefined) return;
    const due = performance.now() + pause;
    let timer: number | undefined;
    const view = game.view(state, player);
    const withdraw = think({ kind: 'move', game: game.id, view, strength }, (reply) => {
      if ('error' in reply) complain(reply.error.message);
      if (!('answer' in reply)) return;
      const wait = due - performance.now();
      if (wait > 0)
        timer = window.setTimeout(() => {
          act(reply.answer);
        }, wait);
      else act(reply.answer);
    });
    return () => {
      withdraw();
      clearTimeout(timer);
    };
  }, [session, enabled, pause]);
}
