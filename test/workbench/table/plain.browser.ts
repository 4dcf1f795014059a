import assert from 'node:assert/strict';
import {
  advanceMatch,
  createRandom,
  formatCard,
  fullDeck,
  loadMatch,
  matchLog,
  rankOf,
  saveMatch,
  startMatch,
  suitOf,
} from 'standard-deck-rules';
import { pilesOf } from 'standard-deck-rules/define';
import { expect } from 'vitest';
import { exampleGames } from '../../../docs/examples/games';
import {
  button,
  check,
  load,
  look,
  play,
  screens,
  see,
  settled,
  stackedSave,
  stored,
} from './harness';

const example = (id) => exampleGames.find((game) => game.id === id);
const moves = (page) => page.getByRole('group', { name: 'Moves' }).getByRole('button');
const group = (page, name) => page.getByRole('group', { name });
const seatOf = (page, name) => page.getByRole('region', { name: `Seat of ${name}` });
const actionsOf = async (page) => JSON.parse(await stored(page)).actions;
const lastAction = (page) =>
  expect.poll(async () => (await actionsOf(page)).at(-1), { timeout: 30_000 });
const nameOf = (card) =>
  `${{ 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' }[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`;

/** Loads a save, with the bots held still so that the position stays as saved. */
async function open(page, game, save) {
  await page.evaluate('Worker.prototype.postMessage = () => {}');
  await load(page, save);
  await page.getByRole('heading', { name: game.name, exact: true }).waitFor();
}

const saveOf = (game, match, seat) =>
  JSON.stringify({ ...JSON.parse(saveMatch(game, match)), seat });

/** Cards overlap, so a person presses the corner. */
async function press(control) {
  await settled(control.page());
  await control.click({ position: { x: 10, y: 14 } });
}

/** Far enough for tricks to have been taken, and another begun. */
const midpoints = {
  spades: 39,
  hearts: 30,
  euchre: 14,
  bridge: 30,
  'crazy-eights-4': 10,
  'holdem-4': 10,
};

/** A save after some random moves, in the seat that is to move. */
function midGame(game) {
  const random = createRandom(5);
  let match = startMatch(game, { seed: 4 });
  const toMove = () => game.activePlayers(match.state)[0];
  while (match.actions.length < (midpoints[game.id] ?? 2)) {
    // The first few are no wild raise, which would end a game of poker at once.
    const legal = game.legalMoves(match.state, toMove()).slice(0, 3);
    match = advanceMatch(game, match, legal[Math.floor(random() * legal.length)]);
  }
  return saveOf(game, match, toMove());
}

async function assertNoSecrets(page, game, save) {
  const { seat } = JSON.parse(save);
  const html = await page.locator('.play').innerHTML();
  const match = loadMatch(game, save);
  const view = game.view(match.state, seat);
  const certain = pilesOf(game, view).map((pile) => pile.certain);
  const known = JSON.stringify([view, certain, matchLog(game, match, seat)]);
  for (const card of fullDeck.filter((each) => !known.includes(`"${each}"`))) {
    // A bid in Bridge is written as a card is.
    const written = game.id === 'bridge' && /^[2-7]/.test(card) ? [] : [formatCard(card)];
    for (const spelling of [`"${nameOf(card)}"`, ...written, `"${card}"`]) {
      assert.ok(!html.includes(spelling), `${card} is hidden, and in the page`);
    }
  }
}

/** Runs in the page: text that is too small, and playable cards or a first move that are out of sight. */
function layoutFaults(board) {
  const page = board.ownerDocument;
  const window = page.defaultView;
  window.scrollTo(0, 0);
  const tiny = [...board.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility() &&
      [...element.childNodes].some((node) => node.nodeName === '#text') &&
      parseFloat(window.getComputedStyle(element).fontSize) < 11,
  );
  const needed = '.pick:not(.barred), .plain-trick .card, .choices > :first-child > button';
  const covered = [...board.querySelectorAll(needed)].filter((element) => {
    const { left, top } = element.getBoundingClientRect();
    return !element.contains(page.elementFromPoint(left + 10, top + 20));
  });
  const wide = page.documentElement.scrollWidth > window.innerWidth ? [board] : [];
  return [...tiny, ...covered, ...wide].map((element) => element.outerHTML.slice(0, 150));
}

/** Picks cards until there is a move, and makes it. */
async function makeAnyMove(page) {
  const before = (await actionsOf(page)).length;
  const cards = page.locator('.pick:not(.barred)[aria-pressed=false]');
  const buttons = page.locator('.choices > div > button');
  // In a tableau, a card with one place to go moves at once.
  const hasMoved = async () => (await actionsOf(page)).length > before;
  while ((await buttons.count()) === 0 && !(await hasMoved())) await press(cards.first());
  if (!(await hasMoved())) await press(buttons.first());
  await expect.poll(async () => (await actionsOf(page)).length).toBe(before + 1);
}

/** One game of each look, for the check of accessibility, which is slow. */
const distinct = ['spades', 'klondike', 'holdem-4', 'cabo-3'];

check(
  'every example fits a phone either way up, keeps its secrets, and takes a move',
  async (page) => {
    for (const game of exampleGames) {
      const save = midGame(game);
      await open(page, game, save);
      await page.getByRole('switch').check();
      await assertNoSecrets(page, game, save);
      await page.getByRole('switch').uncheck();
      for (const size of ['sideways', 'small']) {
        await page.setViewportSize(screens[size].viewport);
        assert.deepEqual(
          await page.locator('.plain').evaluate(layoutFaults),
          [],
          `${game.id}, ${size}`,
        );
      }
      if (distinct.includes(game.id)) await look(page, `plain-${game.id}`);
      await makeAnyMove(page);
    }
  },
  ['small'],
);

check(
  'Spades shows partners, tricks, who played what, a reason, and a suit that a rival lacks',
  async (page) => {
    const spades = example('spades');
    const bids = spades.players.map((player) => ({ type: 'bid', player, tricks: 3 }));
    // Each has one suit, but north and west have exchanged their aces and kings.
    const deck = fullDeck.map((card) => ({ AS: 'AC', AC: 'AS', KS: 'KC', KC: 'KS' })[card] ?? card);
    const plays = [play('north', 'AC'), play('east', '2H'), play('south', '2D')];
    await open(page, spades, stackedSave(spades, deck.join(' '), [...bids, ...plays]));
    await seatOf(page, 'East').getByText('(partner)').waitFor();
    await seatOf(page, 'North').getByText('(with South)').waitFor();
    const played = page.getByRole('figure', { name: 'East' });
    await played.getByRole('img', { name: '2 of hearts' }).waitFor();

    assert.equal(await page.getByText('No clubs').count(), 0);
    await page.getByRole('switch', { name: 'Show what I could remember' }).check();
    await seatOf(page, 'East').getByText('No clubs').waitFor();
    assert.equal(await seatOf(page, 'North').getByText('No clubs').count(), 0);

    await press(button(page, 'ace of spades'));
    await page.getByRole('status').getByText('Follow clubs.').waitFor();
    assert.equal(await moves(page).count(), 0);
    await press(button(page, '2 of clubs'));
    await button(page, 'Play 2♣').click();
    await group(page, 'Last trick, taken by North').getByRole('figure', { name: 'West' }).waitFor();
    await seatOf(page, 'North').getByText('Tricks 1 of 3').waitFor();
    await button(page, 'See tricks').click();
    await seatOf(page, 'North').getByRole('img', { name: '2 of diamonds' }).waitFor();
  },
);

check('a hand is one Tab stop, with arrow keys within it', async (page) => {
  const goofspiel = example('goofspiel');
  await open(page, goofspiel, saveOf(goofspiel, startMatch(goofspiel), 'spades'));
  await page.locator('[data-focus-home]').focus();
  const focused = () => page.locator(':focus [role=img]').getAttribute('aria-label');
  for (const [key, card] of [
    ['Tab', 'AS'],
    ['ArrowRight', '2S'],
    ['End', 'KS'],
    ['ArrowRight', 'AS'],
    ['ArrowLeft', 'KS'],
    ['ArrowUp', 'QS'],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(), nameOf(card));
  }
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await lastAction(page).toEqual({ type: 'bid', player: 'spades', card: 'QS' });
});

check(
  'in Golf a tap plays a card or draws, and a long pile opens',
  async (page) => {
    const golf = example('golf');
    // The first column ends in 5♠, and 10♦ starts the waste; then come J♦, Q♦ and 4♣.
    const top = [...fullDeck.slice(0, 38), '4C'];
    await open(page, golf, stackedSave(golf, top.join(' ')));
    await press(button(page, 'ace of spades'));
    await see(page, 'A♠ is not on top of a column.');
    for (const left of [16, 15, 14])
      await press(group(page, `Stock, ${left} cards`).locator('.plain-tap'));
    await press(button(page, '5 of spades'));
    await lastAction(page).toEqual(play('golfer', '5S'));
    const waste = group(page, 'Waste, 5 cards');
    assert.equal(await waste.getByRole('img').count(), 3);
    await settled(page);
    await button(waste, 'Waste 5').click();
    await waste.getByRole('img').nth(4).waitFor();
  },
  ['small'],
);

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
    await open(page, spider, saveOf(spider, match, 'player'));
    const column = (number) => group(page, `Column ${number},`);
    const picked = page.locator('.pick[aria-pressed=true]');
    for (const number of [1, 2]) {
      await press(button(column(number), '5 of hearts'));
      await column(number).locator(picked).waitFor();
      assert.equal(await picked.count(), 1);
    }
    await press(column(4).locator('.plain-tap'));
    await lastAction(page).toMatchObject({ card: '5H', from: 2, to: 4 });
    await press(button(column(1), '5 of hearts'));
    await lastAction(page).toMatchObject({ card: '5H', from: 1, to: 3 });
  },
  ['small'],
);

check('a raise is set by a slider and its steps', async (page) => {
  const holdem = example('holdem-4');
  await open(page, holdem, stackedSave(holdem, 'AS'));
  const slider = page.getByRole('slider', { name: 'Raise to' });
  await slider.press('End');
  await button(page, 'Raise to 100, all-in').waitFor();
  await button(page, 'Raise to: less').click({ clickCount: 3 });
  await button(page, 'Raise to 97').click();
  await lastAction(page).toEqual({ type: 'raise', player: 'dan', to: 97 });
});

check('any raise of a wide range can be typed, and a wrong one is not made', async (page) => {
  const holdem = example('holdem-4');
  const match = startMatch(holdem, { rules: { chips: 1_000_000 } });
  await open(page, holdem, saveOf(holdem, match, 'dan'));
  const amount = page.getByRole('spinbutton', { name: 'Raise to, from 4 to 1000000' });
  await amount.fill('1000001');
  await press(button(page, 'Raise to 4'));
  await amount.fill('12345');
  await button(page, 'Raise to: more').click();
  await press(button(page, 'Raise to 12346'));
  await expect.poll(() => actionsOf(page)).toEqual([{ type: 'raise', player: 'dan', to: 12_346 }]);
});

check(
  'Cabo shows your two cards until you move, and then only if asked to remember',
  async (page) => {
    const cabo = example('cabo-3');
    await open(
      page,
      cabo,
      saveOf(
        cabo,
        startMatch(cabo, {
          deck: [
            '2H',
            '9C',
            ...fullDeck.filter((card) => card !== '2H' && card !== '9C'),
            'RJ',
            'BJ',
          ],
        }),
        'ann',
      ),
    );
    const second = seatOf(page, 'Ann')
      .getByRole('group', { name: 'Slot 2' })
      .getByRole('img', { name: '9 of clubs' });
    await second.waitFor();
    await press(group(page, /^Stack/).locator('.plain-tap'));
    await second.waitFor({ state: 'detached' });
    await page.getByRole('switch').check();
    await second.waitFor();
  },
);

check('several cards are picked, and menus share them between two fields', async (page) => {
  const escape = example('escape-variant');
  await open(
    page,
    escape,
    stackedSave(escape, '5H 4S 2C 3D 3C 4D 4C 5D 5C 6D 7H 8S 3H 2H QS 9D KD 9C 6C 8C'),
  );
  for (const card of ['7H', 'KD', 'QS', '3H']) await press(button(page, nameOf(card)));
  await see(page, 'No move adds this card');
  await page.getByRole('combobox', { name: 'Own' }).selectOption('7♥, K♦');
  await moves(page).click();
  await lastAction(page).toMatchObject({ own: ['7H', 'KD'], against: ['QS'] });
});
