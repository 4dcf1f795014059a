import { findHint, type Work } from '../../common/hint';
import { findMistakes } from './advice/judging';
import { faultOf } from './faults/fault';
import type { Question, Reply } from './thinking';

/** How long advice may keep a bot's question waiting, in milliseconds. */
const sliceTime = 30;

// A worker that waits at its top level misses its first message, so these load on the side.
const loading = Promise.all([import('./sitting'), import('./opponents')]);
type Loaded = Awaited<typeof loading>;

function* workOn([sitting, { opponentOf }]: Loaded, question: Question): Work<unknown> {
  const game = sitting.gameOf(question.game);
  if (!game) throw new Error(`there is no game ${question.game}`);
  if (question.kind === 'review') return yield* findMistakes(game, question.decisions);
  const { view } = question;
  if (question.kind === 'chances') return yield* findHint(game, view);
  const luck = sitting.luckFor(JSON.stringify(view));
  return opponentOf(game, question.strength)(view, luck ?? Math.random);
}

function slice(work: Work<unknown>): Reply {
  const end = performance.now() + sliceTime;
  try {
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    return step.done ? { answer: step.value } : { progress: step.value };
  } catch (error) {
    return { error: faultOf(error) };
  }
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Question>) => {
  if (!port) return;
  const work = workOn(await loading, data);
  let next: ReturnType<typeof setTimeout> | undefined;
  const carryOn = (): void => {
    const reply = slice(work);
    port.postMessage(reply);
    if ('progress' in reply) next = setTimeout(carryOn);
  };
  port.onmessage = () => {
    clearTimeout(next);
  };
  carryOn();
};
