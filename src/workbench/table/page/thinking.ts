import type { GameTypes, GameAction, ViewFor } from 'standard-deck-rules';
import type { Hint } from '../../common/hint';
import type { Fault } from '../protocol';
import type { Mistake } from './advice/judging';
import { reportFault } from './faults/report';
import type { Decision } from './history';
import type { Opponent } from './opponents';

/** What the worker can be asked. It is sent views, and never the match. */
export type Question = { readonly game: string } & (
  | { readonly kind: 'move'; readonly view: ViewFor<GameTypes>; readonly strength: Opponent }
  | { readonly kind: 'chances'; readonly view: ViewFor<GameTypes> }
  | { readonly kind: 'review'; readonly decisions: readonly Decision[] }
);

export interface Answers {
  readonly move: GameAction;
  readonly chances: Hint;
  readonly review: readonly Mistake[];
}

export type Reply<Answer = unknown> =
  { readonly progress: number } | { readonly answer: Answer } | { readonly error: Fault };

let worker: Worker | undefined;

/**
 * Asks a question off the main thread, and hears of its progress, from 0 to 1, and then of an answer
 * or an error. It returns a function that withdraws the question, after which nothing is heard.
 */
export function think<Asked extends Question>(
  question: Asked,
  hear: (reply: Reply<Answers[Asked['kind']]>) => void,
): () => void {
  const thinker = (worker ??= new Worker('/bot.worker.js', {
    type: 'module',
  }));
  const { port1, port2 } = new MessageChannel();

  function withdraw(): void {
    thinker.removeEventListener('error', giveUp);
    port1.onmessage = null;
    port1.postMessage('stop');
    port1.close();
  }

  function giveUp(): void {
    withdraw();
    thinker.terminate();
    if (worker === thinker) worker = undefined;
    hear({ error: { message: 'the bots could not start', stack: '' } });
  }

  thinker.addEventListener('error', giveUp);
  port1.onmessage = ({ data }: MessageEvent<Reply<Answers[Asked['kind']]>>) => {
    if (!('progress' in data)) withdraw();
    if ('error' in data) reportFault(data.error);
    hear(data);
  };
  thinker.postMessage(question, [port2]);
  return withdraw;
}
