import { loadMatch, saveMatch } from 'standard-deck-rules';
import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { spades } from '../../src/classics/spades';

test.each([randomBot, heuristicBot])(
  '%o plays until a side has 500 or -200, and the save loads',
  (bot) => {
    const match = playMatch(spades, { bots: bot(spades), seed: 1 });
    const { winners, scores } = spades.outcome(match.state);
    const [low, high] = [scores.north, scores.east].sort((a, b) => a - b);
    expect(high >= 500 || low <= -200).toBe(true);
    expect(winners).toEqual(spades.players.filter((player) => scores[player] > low));
    expect(loadMatch(spades, saveMatch(spades, match)).state).toEqual(match.state);
  },
);
