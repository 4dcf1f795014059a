import { expect, it } from 'vitest';
import { createRandom } from '../../src';
import { kits } from '../support/kits';

// These files pin two promises: the deal for a seed, and the order of `legalMoves`.
// A change to a deck or to a list of moves in them breaks every user's seeded games.

it.each(kits)('$game.name plays out as its golden file says', async (kit) => {
  const { game } = kit;
  const seed = 42;
  const lines = [
    `${game.name}, seed ${seed}`,
    `Deck: ${game.shuffle(createRandom(seed)).join(' ')}`,
  ];
  let state = game.setup({ seed });
  for (let count = 1; !game.outcome(state) && count <= kit.longest; count++) {
    const view = game.view(state, game.activePlayers(state)[0]);
    const [action = view.legalMoves[0]] = kit.safeMoves(view);
    lines.push(
      '',
      `${count}. The ${view.viewer} holds ${view.hand.join(' ')}`,
      `   Legal: ${view.legalMoves.map(game.actionKey).join(' ').replaceAll(`${view.viewer}:`, '')}`,
      `   Chosen: ${game.describeAction(view, action)}`,
      ...game
        .events(state, action, view.viewer)
        .map((event) => `   - ${game.describeEvent(event)}`),
    );
    state = game.reducer(state, action);
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`${game.id}/golden.txt`);
});
