import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { GameAction } from 'standard-deck-rules';
import type { BotTurn } from 'standard-deck-rules/room';
import { report } from './faults/report';
import type { Opponent } from './opponents';
import { think } from './thinking';

interface Props {
  readonly turn: BotTurn | null;
  readonly strength: Opponent;
  /** How long a bot waits at least, in milliseconds, so that a person can follow. */
  readonly pause: number;
  readonly onMove: (action: GameAction) => void;
}

/**
 * Has the worker think about the room's turn for a bot, and shows only a failure. An answer that an
 * undo or another move overtook is dropped.
 */
export function BotThinker({ turn, strength, pause, onMove }: Props): ReactElement | null {
  const [hasFailed, setFailed] = useState(false);
  const move = useEffectEvent((action: GameAction) => {
    try {
      onMove(action);
    } catch (error) {
      report(error);
      setFailed(true);
    }
  });

  useEffect(() => {
    if (!turn || hasFailed) return;
    const due = performance.now() + pause;
    let timer: number | undefined;
    const { view } = turn;
    const withdraw = think({ kind: 'move', game: view.game, view, strength }, (reply) => {
      if ('error' in reply) setFailed(true);
      if (!('answer' in reply)) return;
      const wait = due - performance.now();
      if (wait > 0)
        timer = window.setTimeout(() => {
          move(reply.answer);
        }, wait);
      else move(reply.answer);
    });
    return () => {
      withdraw();
      clearTimeout(timer);
    };
  }, [turn, strength, pause, hasFailed]);

  if (!hasFailed) return null;
  return (
    <p className="notice danger" role="alert">
      <span>A bot failed to move.</span>
      <button onClick={() => setFailed(false)}>Try again</button>
    </p>
  );
}
