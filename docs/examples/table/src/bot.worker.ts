import { getGame } from 'standard-deck-rules';
import { heuristicBot, randomBot, searchBot } from 'standard-deck-rules/bots';
import type { Answer, Question } from './thinking';

const bots = { easy: randomBot, normal: heuristicBot, hard: searchBot };

function answer({ view, strength }: Question): Answer {
  const game = getGame(view.game);
  if (!game) return { error: `there is no game ${view.game}` };
  try {
    return { action: bots[strength](game)(view, Math.random) };
  } catch (error) {
    return { error: String(error) };
  }
}

self.onmessage = ({ data, ports: [reply] }: MessageEvent<Question>) => {
  reply?.postMessage(answer(data));
};
