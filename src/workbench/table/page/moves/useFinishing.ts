import { useEffect, useEffectEvent, useState } from 'react';
import type { PlainAction } from '../felt/types';
import type { Controls } from './context';
import { winningLine } from './finish';
import type { Turn } from './turn';

/** Milliseconds from one move to the next. The first waits for the person's own card to land. */
const pace = { first: 450, card: 200, stock: 110 };

interface Plan {
  readonly turn: Turn;
  /** The moves that are left, or `null` if the game is not yet won. */
  readonly line: readonly PlainAction[] | null;
  readonly isUnderWay: boolean;
  /** An undo or Escape has stopped it, until the person moves again. */
  readonly isHeld: boolean;
}

/** Plays out a patience that is won for certain. `lastMove` is the last that the table made. */
export function useFinishing(
  turn: Turn,
  lastMove: PlainAction | undefined,
  isLive: boolean,
  make: (move: PlainAction) => void,
): { finishing: Controls['finishing']; hold: () => void } {
  const [kept, setPlan] = useState<Plan>(() => ({
    turn,
    line: winningLine(turn),
    isUnderWay: false,
    isHeld: false,
  }));

  function after({ turn: before, line, isHeld }: Plan): Plan {
    const { game, view } = turn;
    const steps = view.actionCount - before.view.actionCount;
    const [next, ...rest] = line ?? [];
    const isUnderWay =
      steps === 1 && !!next && !!lastMove && game.actionKey(next) === game.actionKey(lastMove);
    return {
      turn,
      line: isUnderWay ? rest : winningLine(turn),
      isUnderWay,
      isHeld: steps < 0 || (isHeld && steps === 0),
    };
  }
  const plan = kept.turn === turn ? kept : after(kept);
  if (plan !== kept) setPlan(plan);

  const [move] = (isLive && plan.line) || [];
  const wait = !plan.isUnderWay ? pace.first : move && turn.routeOf(move) ? pace.card : pace.stock;
  const play = useEffectEvent(make);
  useEffect(() => {
    if (!move || plan.isHeld) return undefined;
    const timer = setTimeout(() => play(move), wait);
    return () => clearTimeout(timer);
  }, [move, plan, wait]);

  const holding = (isHeld: boolean) => (): void => setPlan((now) => ({ ...now, isHeld }));
  return {
    finishing: move ? { isRunning: !plan.isHeld, start: holding(false) } : null,
    hold: holding(true),
  };
}
