import type { AnyGameTypes, Game } from 'standard-deck-rules';
import { menuGames } from '../../common/games';
import { botFor } from '../../common/opponents';
import { findChances, findMistakes, type Work } from './advice/judging';
import { messageOf } from './messageOf';
import type { Question, Reply } from './thinking';

/** The longest that a bot searches, in milliseconds. */
const searchTime = 1500;
/** How long advice may keep a bot's question waiting, in milliseconds. */
const sliceTime = 30;

function gameOf(id: string): Game<AnyGameTypes> {
  const game = menuGames.find((each) => each.id === id);
  if (!game) throw new Error(`there is no game ${id}`);
  return game;
}

function* workOn(question: Question): Work<unknown> {
  const game = gameOf(question.game);
  if (question.kind === 'review') return yield* findMistakes(game, question.decisions);
  const { view } = question;
  if (question.kind === 'chances') return yield* findChances(game, view);
  return botFor(game, question.strength, searchTime)(view, Math.random);
}

function slice(work: Work<unknown>): Reply {
  const end = performance.now() + sliceTime;
  try {
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    return step.done ? { answer: step.value } : { progress: step.value };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Question>) => {
  if (!port) return;
  const work = workOn(data);
  let next: ReturnType<typeof setTimeout> | undefined;
  const carryOn = (): void => {
    const reply = slice(work);
    port.postMessage(reply);
    if ('progress' in reply) next = setTimeout(carryOn);
  };
  port.onmessage = () => clearTimeout(next);
  carryOn();
};
