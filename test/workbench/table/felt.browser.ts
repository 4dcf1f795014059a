// Where the table draws things, and how its cards travel.
import { fullDeck, startMatch } from 'standard-deck-rules';
import { expect } from 'vitest';
import { atRest, bar, cardIn, inputs, make, pileAt, saveOf, sitDown } from './driver';
import { button, check, play, see, stackedSave } from './harness';
import { example } from './positions';
import { dialog } from './shell';

const spades = example('spades');
const seatOf = (page, name) => page.getByRole('region', { name: `Seat of ${name}` });
const face = (within, name) => within.getByRole('img', { name, exact: true });
const trick = (page) => pileAt(page, { pile: 'trick' });
const memory = (page) => page.getByRole('switch', { name: 'Show what I could remember' });

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** West is to end the first trick. Each has one suit, but north and west have exchanged aces and kings. */
function lastToPlay() {
  const bids = spades.players.map((player) => ({ type: 'bid', player, tricks: 3 }));
  const deck = fullDeck.map((card) => ({ AS: 'AC', AC: 'AS', KS: 'KC', KC: 'KS' })[card] ?? card);
  const plays = [play('north', 'AC'), play('east', '2H'), play('south', '2D')];
  return stackedSave(spades, deck.join(' '), [...bids, ...plays]);
}

check(
  'the viewer sits at the bottom and a partner opposite, each with their played card before them',
  async (page) => {
    await sitDown(page, spades, lastToPlay());
    await seatOf(page, 'East').getByText('partner').waitFor();
    const plate = (name) => middleOf(seatOf(page, name).locator('.felt-plate'));
    const [west, north, east, south] = await Promise.all(
      ['West', 'North', 'East', 'South'].map(plate),
    );
    const hand = await middleOf(page.getByRole('region', { name: 'Your hand' }));
    const middle = await middleOf(trick(page));
    // Play goes clockwise, so north is on west's left.
    for (const { y } of [west, hand]) expect(y).toBeGreaterThan(middle.y);
    expect(east.y).toBeLessThan(middle.y);
    expect(Math.abs(east.x - middle.x)).toBeLessThan((south.x - north.x) / 4);
    expect(north.x).toBeLessThan(middle.x);
    expect(south.x).toBeGreaterThan(middle.x);

    const [left, top, right] = await Promise.all(
      ['ace of clubs', '2 of hearts', '2 of diamonds'].map((name) =>
        middleOf(face(trick(page), name)),
      ),
    );
    expect(left.x).toBeLessThan(top.x);
    expect(right.x).toBeGreaterThan(top.x);
    expect(top.y).toBeLessThan(Math.min(left.y, right.y));
    expect(await trick(page).getAttribute('aria-label')).toContain('from North, East, South');
  },
  ['laptop', 'small'],
);

check('a refused card says why, and a trick that is taken can be looked at', async (page) => {
  await sitDown(page, spades, lastToPlay());
  await inputs.mouse.press(page, cardIn(page, 'AS'));
  await bar(page).getByText('Follow clubs.').waitFor();
  await make(page, spades, play('west', '2C'));
  await seatOf(page, 'North').getByText('1 of 3').waitFor();

  await button(page, /^Last trick/).click();
  const last = dialog(page, 'Last trick, taken by North').getByRole('listitem');
  await face(last.filter({ hasText: 'West' }), '2 of clubs').waitFor();
  await page.keyboard.press('Escape');
  await button(seatOf(page, 'North'), /^Tricks/).click();
  await face(page.getByRole('dialog'), '2 of diamonds').waitFor();
});

check(
  'the memory switch shows a suit that a rival lacks, and stays as it was set',
  async (page) => {
    await sitDown(page, spades, lastToPlay());
    expect(await page.getByText('No clubs').count()).toBe(0);
    await memory(page).check();
    await seatOf(page, 'East').getByText('No clubs').waitFor();
    expect(await seatOf(page, 'North').getByText('No clubs').count()).toBe(0);

    const golf = example('golf');
    for (const isOn of [true, false]) {
      await memory(page).setChecked(isOn);
      await page.reload();
      expect(await memory(page).isChecked()).toBe(isOn);
      await sitDown(page, golf, saveOf(golf, startMatch(golf, { seed: +isOn }), 'golfer'));
      expect(await memory(page).isChecked()).toBe(isOn);
    }
  },
);

check(
  'Cabo shows your two cards until you move, and then only if asked to remember',
  async (page) => {
    const cabo = example('cabo-3');
    const deck = [...new Set(['2H', '9C', ...fullDeck]), 'RJ', 'BJ'];
    await sitDown(page, cabo, saveOf(cabo, startMatch(cabo, { deck }), 'ann'));
    const second = face(seatOf(page, 'Ann').getByRole('group', { name: 'Slot 2' }), '9 of clubs');
    await second.waitFor();
    await make(page, cabo, { type: 'draw', player: 'ann' });
    await second.waitFor({ state: 'detached' });
    await memory(page).check();
    await second.waitFor();
  },
);

check(
  'in Golf the stock stays under the finger, and the waste can be looked through',
  async (page) => {
    const golf = example('golf');
    // The first column ends in 5♠, and 10♦ starts the waste; then come J♦, Q♦ and 4♣.
    await sitDown(page, golf, stackedSave(golf, [...fullDeck.slice(0, 38), '4C'].join(' ')));
    const stock = pileAt(page, { pile: 'stack' });
    const before = await stock.boundingBox();
    await inputs.touch.press(page, cardIn(page, 'AS'));
    await see(page, 'A♠ is not on top of a column.');
    for (const action of [
      ...Array(3).fill({ type: 'draw', player: 'golfer' }),
      play('golfer', '5S'),
    ]) {
      await make(page, golf, action, { by: 'touch' });
      expect(await stock.boundingBox()).toEqual(before);
    }
    await button(page, 'Waste').tap();
    await face(dialog(page, 'Waste'), '10 of diamonds').waitFor();
  },
  ['small'],
);

/** Runs in the page: notes where each card's flight starts from, as a distance in pixels. */
function watchFlights() {
  globalThis.flights = [];
  const { animate } = globalThis.Element.prototype;
  globalThis.Element.prototype.animate = function (frames, options) {
    const { m41, m42 } = new globalThis.DOMMatrix(frames.transform?.[0]);
    const card = this.querySelector('[role=img]')?.ariaLabel;
    if (this.dataset.key) globalThis.flights.push({ card, x: m41, y: m42 });
    return animate.call(this, frames, options);
  };
}

check(
  'cards travel from where they lay, unless the person prefers reduced motion',
  async (page) => {
    async function flightsUnder(reducedMotion, seed) {
      await page.emulateMedia({ reducedMotion });
      await page.reload();
      await page.evaluate(watchFlights);
      const golf = example('golf');
      await sitDown(page, golf, saveOf(golf, startMatch(golf, { seed }), 'golfer'));
      await atRest(page);
      const dealt = (await page.evaluate('flights.splice(0)')).length;
      await sitDown(
        page,
        spades,
        JSON.stringify({ ...JSON.parse(lastToPlay()), shuffleKey: `${seed}`.repeat(32) }),
      );
      await make(page, spades, play('west', '2C'));
      await atRest(page);
      return { dealt, played: await page.evaluate('flights') };
    }

    expect(await flightsUnder('reduce', 1)).toEqual({ dealt: 0, played: [] });
    const { dealt, played } = await flightsUnder('no-preference', 2);
    expect(dealt).toBeGreaterThanOrEqual(36);
    const [fromHand, toTaker] = played.filter(({ card }) => card === '2 of clubs');
    // It comes up from the hand, and then goes left, to north.
    expect(fromHand.y).toBeGreaterThan(30);
    expect(toTaker.x).toBeGreaterThan(30);
  },
);
