import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { PlainTypes } from '../felt/types';
import type { BoardProps } from '../kit';
import { useKept } from '../useKept';
import { type Choice, choiceFor, isEmpty, nothing, refitted } from './choice';
import type { Answer } from './press';
import type { Turn } from './turn';

/** Something that the person did, to be answered in the position that it meets. */
export type Input = (turn: Turn, choice: Choice) => Answer;

export interface Making {
  readonly choice: Choice;
  readonly refusal: string | undefined;
  readonly answer: (input: Input) => void;
}

/** How long a move that was sent may go unanswered, in milliseconds, before it is taken to be lost. */
export const patience = 4000;

/**
 * Holds the choice in the making, which a reload keeps. While a move is on its way to the host,
 * further input waits for the position after it, so that none is lost and none meets a stale table.
 */
export function useMaking(
  turn: Turn,
  { view, events, draft, onDraft, onAct }: BoardProps<PlainTypes>,
): Making {
  // A rival's secret choice is no new turn, and must not put the cards back.
  const decision = useMemo(() => events.filter(({ type }) => type === 'acted').length, [events]);
  const [kept, keep] = useKept<{ decision: number; choice: Choice }>('choice');
  if (kept && (draft || kept.decision !== decision || !turn.canMove)) keep(null);
  const choice = useMemo(
    () => (draft ? choiceFor(turn, draft) : refitted(turn, kept?.choice ?? nothing)),
    [turn, draft, kept],
  );
  const [refused, refuse] = useState<{ decision: number; draft: unknown; why: string } | null>(
    null,
  );
  if (refused && (refused.decision !== decision || refused.draft !== draft)) refuse(null);

  const waiting = useRef<Input[]>([]);
  const sent = useRef<{ view: unknown; eventCount: number; time: number } | null>(null);
  const isLost = (): boolean => !!sent.current && performance.now() - sent.current.time > patience;

  function drain(): void {
    let last: Answer | undefined;
    while (!last?.move && waiting.current.length > 0)
      last = waiting.current.shift()?.(turn, last?.choice ?? choice);
    if (!last) return;
    refuse(last.refusal ? { decision, draft, why: last.refusal } : null);
    if (last.choice !== choice) {
      keep(isEmpty(last.choice) ? null : { decision, choice: last.choice });
      onDraft(null);
    }
    if (!last.move) return;
    sent.current = { view, eventCount: events.length, time: performance.now() };
    onAct(last.move);
  }

  const arrive = useEffectEvent(() => {
    if (!sent.current || sent.current.view === view) return;
    // News without the move, as after a lost connection or an undo, makes what waited stale.
    if (events.length <= sent.current.eventCount || isLost()) waiting.current = [];
    sent.current = null;
    drain();
  });
  useLayoutEffect(() => {
    arrive();
  }, [view]);

  return {
    choice,
    refusal: refused?.why,
    answer(input) {
      if (isLost()) [sent.current, waiting.current] = [null, []];
      waiting.current.push(input);
      if (!sent.current) drain();
    },
  };
}
