import { expect, it } from 'vitest';
import { combinations, defineGame } from '../../src/define';
import { train } from '../../src/learning';

it('trains with rules of thumb on a sample of many sets of cards, in any order', async () => {
  const game = defineGame({
    id: 'pass-three',
    players: ['solo'],
    actions: { pass: { cards: 'cards' } },
    endings: ['passed'],
    deal: ({ draw, players }) => draw(players.solo.hand, 9),
    activePlayers: () => ['solo'],
    moves: ({ players }) =>
      combinations(players.solo.hand, 3).map((cards) => ({ type: 'pass', cards })),
    rateMove: () => 0,
    apply: ({ end }) => end({ reason: 'passed', winners: ['solo'] }),
  });
  expect(await train(game, { games: 20, seed: 1 })).toMatchObject({ games: 20, decisions: 20 });
});
