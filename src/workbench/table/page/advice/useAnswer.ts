import { useEffect, useEffectEvent, useState } from 'react';
import { type Answers, type Question, type Reply, think } from '../thinking';

/** The latest reply to a question. It is asked on mounting, and withdrawn on unmounting. */
export function useAnswer<Asked extends Question>(
  ask: () => Asked,
  onAnswer?: (answer: Answers[Asked['kind']]) => void,
): Reply<Answers[Asked['kind']]> {
  const [question] = useState(ask);
  const [reply, setReply] = useState<Reply<Answers[Asked['kind']]>>({ progress: 0 });
  const hear = useEffectEvent((heard: typeof reply) => {
    setReply(heard);
    if ('answer' in heard) onAnswer?.(heard.answer);
  });
  useEffect(
    () =>
      think(question, (heard) => {
        hear(heard);
      }),
    [question],
  );
  return reply;
}
