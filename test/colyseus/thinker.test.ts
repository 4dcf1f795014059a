import { expect, it } from 'vitest';
import { crisisIn4D, createRandom } from '../../src';
import { searchBot } from '../../src/bots';
import { thinkingOf } from '../../src/bots/bot';
import { Slicer } from '../../src/colyseus/slicer';
import { think as thinkIn } from '../../src/colyseus/thinker';
import { HighCard } from '../support/high-card';

it('makes the same moves in steps, however two searches are interleaved', () => {
  const bot = searchBot(crisisIn4D, { iterations: 40 });
  const views = [1, 2, 3].map((seed) => {
    const state = crisisIn4D.setup({ seed });
    return crisisIn4D.view(state, crisisIn4D.activePlayers(state)[0]);
  });
  const searches = views.map((view) => thinkingOf(bot, view, createRandom(7)));
  for (let step = 0; step < 40; step++)
    for (const each of searches) expect(each.next().done).toBe(false);
  expect(searches.map((each) => each.next().value)).toEqual(
    views.map((view) => bot(view, createRandom(7))),
  );
});

it('lets a deep bot finish while quick ones keep coming, and drops one that is not wanted', async () => {
  const game = new HighCard();
  const view = game.view(game.setup({ seed: 1 }), 'high');
  const slicer = new Slicer();
  const think = (level, isWanted = true) => thinkIn(slicer, game, { level, view }, () => isWanted);
  let deep;
  void think('hard').then((move) => (deep = move));
  const keepComing = async () => {
    while (!deep) await think('easy');
  };
  await Promise.all([keepComing(), keepComing(), keepComing()]);
  expect(view.legalMoves).toContainEqual(deep);
  expect(await think('hard', false)).toBeNull();
});
