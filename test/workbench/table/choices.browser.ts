// Choices that are made on the table: among equal cards, amounts, bids, slots, rivals and sets.
import { fullDeck, startMatch } from 'standard-deck-rules';
import { expect } from 'vitest';
import { actionsOf, bar, cardIn, inputs, make, nameOf, pileAt, saveOf, sitDown } from './driver';
import { button, check, reach, stackedSave } from './harness';
import { example } from './positions';
import { eventually, hasFocus } from './shell';
import { dealt } from './short-games';

const { press } = inputs.mouse;
const lastAction = (page) => eventually(async () => (await actionsOf(page)).at(-1));

check('a hand is one Tab stop, with arrow keys within it', async (page) => {
  const goofspiel = example('goofspiel');
  await sitDown(page, goofspiel, saveOf(goofspiel, startMatch(goofspiel), 'spades'));
  await reach(page, cardIn(page, 'AS'));
  for (const [key, card] of [
    ['ArrowRight', '2S'],
    ['End', 'KS'],
    ['ArrowRight', 'AS'],
    ['ArrowLeft', 'KS'],
    ['ArrowUp', 'QS'],
  ]) {
    await page.keyboard.press(key);
    await hasFocus(button(page, nameOf(card)));
  }
  expect(await page.locator('[data-card][tabindex="0"]').count()).toBe(1);
  await page.keyboard.press('Enter');
  await lastAction(page).toEqual({ type: 'bid', player: 'spades', card: 'QS' });
});

check(
  'Spider tells equal cards apart, and a card with two places goes where it is told',
  async (page) => {
    const spider = example('spider');
    const tops = ['5H', '5H', '6S', '6C', 'KS', 'KS', 'KH', 'KH', 'KD', 'KD'];
    const rest = tops.reduce(
      (deck, card) => deck.toSpliced(deck.indexOf(card), 1),
      [...fullDeck, ...fullDeck],
    );
    const match = startMatch(spider, { deck: rest.toSpliced(44, 0, ...tops) });
    await sitDown(page, spider, saveOf(spider, match, 'player'));
    const tap = (index, card) =>
      inputs.touch.press(page, cardIn(pileAt(page, { pile: 'column', index }), card));
    const picked = page.locator('[aria-pressed=true]');
    for (const index of [0, 1]) {
      await tap(index, '5H');
      await pileAt(page, { pile: 'column', index }).locator(picked).waitFor();
      expect(await picked.count()).toBe(1);
    }
    await tap(3, '6C');
    await lastAction(page).toMatchObject({ card: '5H', from: 2, to: 4 });
    await page.keyboard.press('Escape');
    await tap(0, '5H');
    await lastAction(page).toMatchObject({ card: '5H', from: 1, to: 3 });
  },
  ['small'],
);

check('a raise is set by a slider', async (page) => {
  const holdem = example('holdem-4');
  await sitDown(page, holdem, stackedSave(holdem, 'AS'));
  const slider = bar(page).getByRole('slider');
  await slider.press('End');
  await button(page, 'Raise to 100, all-in').waitFor();
  for (let steps = 0; steps < 3; steps++) await slider.press('ArrowLeft');
  await button(page, 'Raise to 97').click();
  await lastAction(page).toEqual({ type: 'raise', player: 'dan', to: 97 });
});

check('any raise of a wide range can be typed, and a wrong one is not made', async (page) => {
  const holdem = example('holdem-4');
  const match = startMatch(holdem, { seed: 1, rules: { chips: 1_000_000 } });
  await sitDown(page, holdem, saveOf(holdem, match, 'dan'));
  const amount = bar(page).getByRole('textbox');
  for (const typed of ['1000001', '3', 'lots', '12345']) {
    await amount.clear();
    await amount.pressSequentially(typed);
    await amount.press('Enter');
  }
  await eventually(() => actionsOf(page)).toEqual([{ type: 'raise', player: 'dan', to: 12_345 }]);
});

check(
  'Bridge’s bids form a grid, of a line for each level or for each strain',
  async (page) => {
    const bridge = example('bridge');
    await sitDown(page, bridge, saveOf(bridge, startMatch(bridge, { seed: 1 }), 'north'));
    const bid = { type: 'bid', player: 'north', level: 3, strain: 'hearts' };
    const corners = await bar(page)
      .locator('[data-move*=bid]')
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
    const lines = ['x', 'y'].map(
      (axis) => new Set(corners.map((box) => Math.round(box[axis]))).size,
    );
    expect([corners.length, lines.toSorted()]).toEqual([35, [5, 7]]);
    await make(page, bridge, bid);
  },
  ['laptop', 'small'],
);

check('in Cabo a slot is picked on the table', async (page) => {
  const cabo = example('cabo-3');
  await sitDown(page, cabo, saveOf(cabo, dealt(cabo, { draws: ['2H', '9C'] }), 'ann'));
  await make(page, cabo, { type: 'draw', player: 'ann' });
  await page.keyboard.press('Escape');
  await press(page, pileAt(page, { pile: 'slot', player: 'ann', index: 2 }).getByRole('button'));
  // A slot can also begin a match, so the bar asks which is meant.
  await press(page, bar(page).locator('[data-move*=replace]'));
  await lastAction(page).toEqual({ type: 'replace', player: 'ann', slot: 3 });
});

check('in Go Fish a rank is picked in the hand, and a rival at their seat', async (page) => {
  const goFish = example('go-fish-3');
  const match = dealt(goFish, { hands: { ann: ['QH', '2C'] } });
  await sitDown(page, goFish, saveOf(goFish, match, 'ann'));
  await press(page, cardIn(page, 'QH'));
  await press(page, page.locator('[data-seat=cat]'));
  await lastAction(page).toMatchObject({ type: 'ask', player: 'ann', of: 'cat', rank: 'Q' });
});

check('several cards are picked, and shared between two fields', async (page) => {
  const escape = example('escape-variant');
  const top = '5H 4S 2C 3D 3C 4D 4C 5D 5C 6D 7H 8S 3H 2H QS 9D KD 9C 6C 8C';
  await sitDown(page, escape, stackedSave(escape, top));
  for (const card of ['7H', 'KD', 'QS', '3H']) await press(page, cardIn(page, card));
  await bar(page).getByText('No more cards can join these').waitFor();
  const move = { type: 'commit', player: 'agent', round: 1, own: ['7H', 'KD'], against: ['QS'] };
  await press(page, page.locator(`[data-move=${JSON.stringify(escape.actionKey(move))}]`));
  await lastAction(page).toEqual(move);
});
