import { loadMatch, saveMatch } from 'standard-deck-rules';
import { heuristicBot, playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { euchre } from '../../src/classics/euchre';

test.each([randomBot, heuristicBot])(
  '%o plays until one side has 10, and the save loads',
  (bot) => {
    const match = playMatch(euchre, { bots: bot(euchre), seed: 1, rules: { oneRound: false } });
    const { winners, scores } = euchre.outcome(match.state);
    expect(winners).toEqual(euchre.players.filter((player) => scores[player] >= 10));
    expect(winners).toHaveLength(2);
    expect(loadMatch(euchre, saveMatch(euchre, match)).state).toEqual(match.state);
  },
);
