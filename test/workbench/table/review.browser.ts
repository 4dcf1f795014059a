// How a review lays out its positions. The search is stood in for, so that its findings are fixed.
import { advanceMatch, crisisIn4D, saveMatch, startMatch } from 'standard-deck-rules';
import { expect } from 'vitest';
import { klondike } from '../../../src/classics/klondike';
import { spades } from '../../../src/classics/spades';
import { button, check, glance, play, stackedSave } from './harness';
import { changed, commit, dialog, escapeSave, holdWorker, open } from './shell';

/** Resigns, and opens a review that blames every move, the latest most. */
async function reviewOf(page, save) {
  await holdWorker(page, 'move');
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question, ports) {
      if (question.kind !== 'review') return post.call(this, question, ports);
      const blamed = question.decisions.map((decision, at) => ({
        ...decision,
        number: at + 1,
        isFatal: false,
        better: decision.view.legalMoves[0],
        value: 0,
        betterValue: (at + 1) / 10,
        deals: 1000,
      }));
      return ports[0].postMessage({ answer: blamed.reverse() });
    };
  });
  await open(page, save);
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await button(page, 'Review my moves').click();
  const review = dialog(page, 'Review of your moves');
  await review.locator('.position').waitFor();
  return review;
}

/** The pairs of these elements that cover each other by more than a pixel. */
const overlapsOf = (elements) =>
  elements.evaluateAll((all) =>
    all.flatMap((one, at) =>
      all.slice(at + 1).flatMap((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return across > 1 && down > 1 ? [`${one.className} and ${other.className}`] : [];
      }),
    ),
  );

async function expectClearPositions(page, review, name, pieces, moves) {
  for (let move = moves; move > 0; move--) {
    const row = review.getByRole('listitem').filter({ hasText: `Your move ${move}` });
    const show = button(row, 'Show the position');
    if (await show.isVisible()) await show.click();
    await row.locator('.position').scrollIntoViewIfNeeded();
    await glance(page, `${name}-${move}`);
    expect(await row.locator(pieces).count()).toBeGreaterThan(1);
    expect.soft(await overlapsOf(row.locator(pieces))).toEqual([]);
  }
  expect(await review.locator('.mistakes > li > h3').allTextContents()).toEqual(
    Array.from({ length: moves }, (_, at) => `Your move ${at + 1}`),
  );
}

const everywhere = ['laptop', 'small', 'sideways'];

check(
  'a review of Crisis is in the order of play, and pawns that share a day stand apart',
  async (page) => {
    // All three begin together. Then the jack leaves the other two.
    const discard = (player, card) => ({ type: 'discard', player, card });
    const save = stackedSave(
      crisisIn4D,
      '7H 2D 3D 4H 4D 5D JH 6D 7D 2H 8D 9D',
      [play('jack', '7H'), discard('queen', '2D'), discard('king', '3D'), play('jack', '4H')],
      'jack',
    );
    const review = await reviewOf(page, save);
    const pieces = '.cell .pawn, .seats :is(.card, h2 > *, p, li > small)';
    await expectClearPositions(page, review, 'review-crisis', pieces, 2);
  },
  everywhere,
);

check(
  'a review of Escape is in the order of play, and its pawns and cards stand apart',
  async (page) => {
    const save = escapeSave([
      commit('agent', 1, ['7H']),
      commit('scientist', 1),
      commit('agent', 2),
    ]);
    const review = await reviewOf(page, save);
    await expectClearPositions(page, review, 'review-escape', '.pawn, .runner, .held .card', 2);
  },
  everywhere,
);

check(
  'a review draws a defined game’s position within its dialog',
  async (page) => {
    for (const game of [spades, klondike]) {
      let match = startMatch(game, { seed: 1 });
      for (let moves = 0; moves < 6; moves++)
        match = advanceMatch(game, match, game.legalMoves(match.state)[0]);
      const save = changed(saveMatch(game, match), { seat: game.players[0] });
      const review = await reviewOf(page, save);
      const cloth = review.locator('.felt');
      await cloth.scrollIntoViewIfNeeded();
      await glance(page, `review-${game.id}`);
      const [inner, outer] = [await cloth.boundingBox(), await review.boundingBox()];
      expect(inner.x).toBeGreaterThanOrEqual(outer.x);
      expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
      await button(review, 'Close').click();
    }
  },
  ['laptop', 'small'],
);
