// The end of a round, of a game, and of one player's part in it.
import assert from 'node:assert/strict';
import { advanceMatch } from 'standard-deck-rules';
import { holdem } from 'standard-deck-rules/games/holdem';
import { expect } from 'vitest';
import { region, says } from './boards';
import { startTable } from './command';
import { actionsOf, atRest, make, saveOf, sitDown } from './driver';
import { browser, button, check, look, screens, see } from './harness';
import { newProject } from './project';
import { assertOnScreen, result } from './shell';
import { dealt, shortGames } from './short-games';

const log = (page) => page.getByRole('log');
const reasons = (panel) => panel.getByRole('list', { name: 'Why' }).getByRole('listitem');
const cardsIn = (line) =>
  line.getByRole('img').evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
const move = (player, type, to) => ({ type, player, ...(to && { to }) });
const after = (game, match, actions) =>
  actions.reduce((now, action) => advanceMatch(game, now, action), match);
const hasFocus = (element) => expect.poll(() => element.evaluate((own) => own.matches(':focus')));

const game = holdem(3);
/** Ben's aces beat Ann's kings. */
const badBeat = dealt(game, {
  hands: { ann: ['KS', 'KH'], ben: ['AS', 'AH'] },
  draws: ['2C', '3D', '7H', '8S', 'JC', '9D', '4C', 'QD'],
});

check(
  'calls and all-ins are named, and a player who is knocked out is told once',
  async (page) => {
    const script = [
      move('ben', 'call'),
      move('cat', 'check'),
      move('ben', 'check'),
      move('cat', 'check'),
      move('ben', 'raise', 98),
      move('cat', 'fold'),
    ];
    await sitDown(page, game, saveOf(game, badBeat, 'ann'), script);
    await button(page, 'Call 2').waitFor();
    await make(page, game, move('ann', 'call'));
    await button(page, 'Bet 2').waitFor();
    await make(page, game, move('ann', 'raise', 10));
    await button(page, 'Call 88, all-in').waitFor();
    await says(log(page), 'You call 2.', 'You bet 10.', 'Ben raises to 98 and is all-in.');
    await make(page, game, move('ann', 'call'));

    const out = region(page, 'You are out');
    await says(out, 'You are knocked out', 'Ben wins the pot of 202 with a pair of aces');
    await says(log(page), 'You call 88 and are all-in.');
    assert.deepEqual((await cardsIn(reasons(out).last())).sort(), [
      '8 of spades',
      '9 of diamonds',
      'ace of hearts',
      'ace of spades',
      'queen of diamonds',
    ]);
    await assertOnScreen(button(out, 'Play again'));
    await look(page, 'knocked-out');

    await button(out, 'Watch on').click();
    await region(page, 'Seat of Ann').getByText('out', { exact: true }).waitFor();
    assert.equal(await out.count(), 0);
    await page.reload();
    await says(log(page), 'gathered');
    assert.equal(await out.count(), 0);

    const lost = after(game, badBeat, [
      move('ann', 'raise', 100),
      move('ben', 'call'),
      move('cat', 'fold'),
    ]);
    await sitDown(page, game, saveOf(game, lost, 'ann'));
    await button(out, 'Play again').click();
    await button(page, 'Call 2').waitFor();
    assert.deepEqual(await actionsOf(page), []);
  },
  ['laptop', 'small'],
);

check(
  'the last deal shows its melds in the result, and the table stays where it was',
  async (page) => {
    const { game, seat, start, actions } = shortGames.melds;
    await sitDown(page, game, saveOf(game, after(game, start, actions.slice(0, -1)), seat));
    const place = () =>
      page.locator('.play').evaluate(({ offsetTop, offsetWidth }) => [offsetTop, offsetWidth]);
    const before = await place();
    await make(page, game, actions.at(-1));

    await says(result(page), 'You win!', 'You have 2 deadwood', 'You win the deal, for 60');
    const laidOff = reasons(result(page)).filter({ hasText: 'Ben lays off' });
    assert.deepEqual((await cardsIn(laidOff)).sort(), ['3 of hearts', '4 of spades', '6 of clubs']);
    assert.deepEqual(await result(page).getByRole('cell').allTextContents(), ['60', '0']);
    assert.deepEqual(await place(), before);
    await look(page, 'gin-result');
  },
  ['laptop', 'small'],
);

check(
  'a round’s end waits for the cards, and can be folded and left by keyboard',
  async (page) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const allIn = after(game, badBeat, [move('ann', 'raise', 100), move('ben', 'call')]);
    await sitDown(page, game, saveOf(game, allIn, 'cat'));
    await atRest(page);
    await page.evaluate(`
      globalThis.moments = new Set();
      new MutationObserver(() =>
        moments.add(['[data-moving]', '.result'].filter((each) => document.querySelector(each)).join()),
      ).observe(document.body, { subtree: true, childList: true, attributes: true });`);
    await button(page, 'Fold').click();

    const end = region(page, 'End of round 1');
    await hasFocus(end).toBe(true);
    const moments = await page.evaluate('[...moments].filter(Boolean)');
    assert.deepEqual(moments, ['[data-moving]', '.result']);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await reasons(end).first().waitFor({ state: 'hidden' });
    await page.keyboard.press('Shift+Tab');
    await hasFocus(button(end, 'Next round')).toBe(true);
    await page.keyboard.press('Enter');
    await says(log(page), 'gathered');
  },
  ['small'],
);

check(
  'online, each person reads a round’s end in people’s names, in their own time',
  async (ada) => {
    const host = await startTable(['holdem', '--players', '2'], newProject().folder, 'serve');
    const context = await browser.newContext({ ...screens.small, reducedMotion: 'reduce' });
    try {
      await ada.goto(host.url);
      await ada.getByLabel('Your name').fill('Ada');
      await button(ada, 'Make the table').click();
      const bo = await context.newPage();
      await bo.goto(await ada.getByLabel('Send this link').inputValue());
      await bo.getByLabel('Your name').fill('<b>Bo</b>');
      await button(bo, 'Sit here, as Ben').click();
      await see(ada, '<b>Bo</b>');
      await button(ada, 'Start').click();
      await button(ada, 'Fold').click();

      const [hers, his] = [ada, bo].map((page) => region(page, 'End of round 1'));
      await says(hers, '<b>Bo</b> wins the pot of 2');
      await says(his, 'You win the pot of 2');
      assert.deepEqual(await his.getByRole('rowheader').allTextContents(), ['Ada', 'You']);
      await says(log(bo), 'Ada folds.');
      await look(bo, 'round-end-online');
      await button(bo, 'Next round').click();
      await button(bo, 'Call 1').click();
      await says(log(bo), 'You call 1.');
      await button(hers, 'Next round').click();
      await says(log(ada), '<b>Bo</b> calls 1.');
    } finally {
      await context.close();
      // A page that outlives its host logs each try to reconnect as an error.
      await ada.goto('about:blank');
      await host.stop();
    }
  },
);
