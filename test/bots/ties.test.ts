import { createRandom, crisisIn4D, spaceStationEscape } from 'standard-deck-rules';
import { createSimulator, heuristicBot, playMatch, searchBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, it } from 'vitest';

const rivals = ['ben', 'cat', 'dan'];

/** Ann names a player, and the game ends with that name. She would rather not name herself. */
const pointing = (rateMove = (_, { at }) => Number(at !== 'ann')) =>
  defineGame({
    id: 'pointing',
    players: ['ann', ...rivals],
    actions: { point: { at: ['ann', ...rivals] } },
    endings: ['ann', ...rivals],
    deal(table) {
      for (let card = 0; card < 3; card++) table.draw(table.players.ann.hand);
    },
    activePlayers: () => ['ann'],
    // Ben is listed twice, which must not double his chance.
    moves: () => ['ann', 'ben', ...rivals].map((at) => ({ type: 'point', at })),
    apply(table, { at }) {
      table.end({ reason: at, winners: at === 'ann' ? [] : ['ann'] });
    },
    rateMove,
  });

const game = pointing();
const viewOf = (state) => game.view(state, 'ann');
const ways = {
  heuristicBot: (state, random) => heuristicBot(game)(viewOf(state), random).at,
  searchBot: (state, random) => searchBot(game, { iterations: 4 })(viewOf(state), random).at,
  playMatch: (_, random) =>
    playMatch(game, { bots: heuristicBot(game), seed: String(random()) }).actions[0].at,
  heuristicMove: (state, random) => createSimulator(game, state).heuristicMove('ann', random).at,
  'heuristicMove with no stream': (state) => createSimulator(game, state).heuristicMove('ann').at,
  playOut: (state, random) => createSimulator(game, state).playOut(random, 'heuristic').reason,
  'playOut of an imagined world': (state, random) =>
    createSimulator(game, viewOf(state), random).playOut(random, 'heuristic').reason,
};

describe('moves that are rated alike', () => {
  it.each(Object.keys(ways))('are taken equally often by %s, and repeat for a seed', (way) => {
    const pick = (seed) => ways[way](game.setup({ seed }), createRandom(`ties/${seed}`));
    const picks = Array.from({ length: 300 }, (_, seed) => pick(seed));
    expect(picks).not.toContain('ann');
    for (const rival of rivals) {
      // A third of 300, within three and a half deviations.
      expect(Math.abs(picks.filter((at) => at === rival).length - 100)).toBeLessThan(29);
    }
    expect(picks.slice(0, 20).map((_, seed) => pick(seed))).toEqual(picks.slice(0, 20));
  });

  it('are all taken, even if each is rated -Infinity', () => {
    const hopeless = pointing(() => -Infinity);
    const [view, random] = [hopeless.view(hopeless.setup({ seed: 1 }), 'ann'), createRandom(1)];
    const sixty = (pick) => new Set(Array.from({ length: 60 }, pick)).size;
    expect(sixty(() => heuristicBot(hopeless)(view, random).at)).toBe(4);
    expect(
      sixty(() => createSimulator(hopeless, view, random).playOut(random, 'heuristic').reason),
    ).toBe(4);
  });

  it.each([crisisIn4D, spaceStationEscape])('are drawn among in $id', (builtIn) => {
    const bot = heuristicBot(builtIn);
    const tied = Array.from({ length: 40 }, (_, seed) => builtIn.setup({ seed })).filter(
      (state) => {
        const [player] = builtIn.activePlayers(state);
        const [first, last] = [0, 0.999].map((draw) => {
          const move = bot(builtIn.view(state, player), () => draw);
          expect(createSimulator(builtIn, state).heuristicMove(player, () => draw)).toEqual(move);
          return builtIn.actionKey(move);
        });
        return first !== last;
      },
    );
    expect(tied).not.toEqual([]);
  });
});
