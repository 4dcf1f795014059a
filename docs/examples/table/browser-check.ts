// Builds the table and plays both games in a real Chromium, on a desktop and on a phone.
// CHROMIUM names the browser, if it is not on the PATH. SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import {
  crisisIn4D,
  fullDeck,
  games,
  loadMatch,
  saveMatch,
  spaceStationEscape,
  startMatch,
} from 'standard-deck-rules';
import { build, preview } from 'vite';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    )
    .find(existsSync);
assert.ok(executablePath, 'Install Chromium, or set CHROMIUM to its path.');

const root = fileURLToPath(new URL('.', import.meta.url));
await build({ root, logLevel: 'warn' });
const server = await preview({ root, preview: { port: 0 } });
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-quic', '--disable-gpu'],
});
const screens = { desktop: { width: 1180, height: 800 }, phone: { width: 360, height: 740 } };
let passed = 0;

async function check(name, screen, steps) {
  const context = await browser.newContext({ viewport: screens[screen], reducedMotion: 'reduce' });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await steps(page);
  assert.deepEqual(errors, []);
  await context.close();
  passed++;
  console.log(`ok: ${name} (${screen})`);
}

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const stored = (page) => page.evaluate(`localStorage.getItem('card-table')`);
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const load = (page, text, name = 'match.json') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

/** Checks that nothing sticks out sideways, and takes a picture if asked to. */
async function look(page, name) {
  const { width } = page.viewportSize();
  assert.ok(
    (await page.evaluate('document.documentElement.scrollWidth')) <= width,
    `${name} overflows`,
  );
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`), fullPage: true });
}

/** Presses a control as a keyboard would: by tabbing until it has the focus. */
async function byKeyboard(page, control, key = 'Enter') {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element.matches(':focus'))); tabs++) {
    assert.ok(tabs < 40, 'the keyboard cannot reach a control');
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

/** Follows the hints to the end of the game. */
async function playToEnd(page, press) {
  const result = page.getByRole('region', { name: 'Result' });
  const hint = page.locator('button[aria-disabled=false]', { hasText: 'Hint' });
  for (let moves = 0; moves < 61; moves++) {
    await hint.or(result).waitFor();
    if (await result.isVisible()) return result;
    await press(hint);
    await see(page, /^Hint: /);
    const label = (await page.getByText(/^Hint: /).textContent()).replace('Hint: ', '');
    await press(button(page, label));
    await page.getByText(/^Hint: /).waitFor({ state: 'hidden' });
  }
  assert.fail('the game did not end');
}

/** A save on a deck with these cards on top. */
function stackedSave(game, top, actions = []) {
  const cards = top.split(' ');
  const deck = [...cards, ...fullDeck.filter((card) => !cards.includes(card))];
  return JSON.stringify({ ...JSON.parse(saveMatch(game, startMatch(game, { deck }))), actions });
}

const play = (player, card) => ({ type: 'play', player, card });

try {
  for (const screen of Object.keys(screens)) {
    for (const game of games) {
      await check(`${game.name}, from the deal to the result`, screen, async (page) => {
        const press = (control, key) =>
          screen === 'desktop' ? byKeyboard(page, control, key) : control.click();
        await page.getByRole('radio', { name: game.name }).check();
        await page.locator('input[name=seat]').last().check();
        await page.getByRole('radio', { name: 'Hard' }).check();
        await press(page.getByRole('checkbox').first(), 'Space');
        await look(page, `${game.id}-new`);
        await press(button(page, 'Deal'));
        await press(page.getByLabel('Fast bots'), 'Space');
        const result = await playToEnd(page, press);

        const { state } = loadMatch(game, await stored(page));
        assert.ok((await result.textContent()).includes(game.describeOutcome(game.outcome(state))));
        assert.ok(Object.values(game.view(state, 'spectator').rules).includes(true));
        assert.equal(JSON.parse(await stored(page)).seat, game.players.at(-1));
        assert.equal(page.workers().length, 1);
        await look(page, `${game.id}-result`);
      });
    }

    await check(
      'Crisis warns of day 10, prompts a quick action, and explains a card',
      screen,
      async (page) => {
        const opening = [play('jack', '10H'), play('queen', '6D'), play('king', '4C')];
        await load(
          page,
          stackedSave(crisisIn4D, '10H 6D 4C AD 2S 3S JC 4S 5S 7D 6S 7S 8C', opening),
        );
        await see(page, 'Day 10! Jump this turn');
        await button(page, '8 of clubs').click();
        await see(page, 'You would still be due to leave day 10');
        await look(page, 'crisis-day-10');
        await button(page, 'ace of diamonds').click();
        await see(page, 'Left in diamonds: the queen.');
        await button(page, 'Collapse diamonds').click();
        await see(page, 'Quick action!');
        await button(page, '7 of diamonds').click();
        await see(page, 'The jack cannot play 7♦ in a quick action');
        await look(page, 'crisis-quick-action');
        await button(page, 'jack of clubs').click();
        await button(page, 'Jump to day 1 in clubs').click();
        await see(page, 'Lost in a collapse');
        await see(page, 'Your turn');
        await look(page, 'crisis-collapsed');
      },
    );

    await check(
      'Escape adds up the chosen cards, limits them, and reveals the round',
      screen,
      async (page) => {
        await load(
          page,
          stackedSave(
            spaceStationEscape,
            '5H 4S 2C 3D 3C 4D 4C 5D 5C 6D 7H 8S 3H 2H QS 9D KD 9C 6C 8C',
          ),
        );
        for (const card of ['7 of hearts', 'king of diamonds', 'queen of spades'])
          await button(page, card).click();
        await page.getByRole('group', { name: 'Side for Q♠' }).getByLabel('Against').check();
        await see(
          page,
          'Value 9 against rating 5: ✓ passes by 4, before sabotage. Takes 2 from your rival.',
        );
        await button(page, '3 of hearts').click();
        await see(page, 'The agent may commit at most 3 cards, not 4');
        await see(page, 'committed ✓');
        assert.equal(await page.getByRole('img', { name: '8 of spades' }).count(), 0);
        await look(page, 'escape-choosing');
        await button(page, /^Commit 7♥ and K♦, with Q♠ against/).click();
        await page
          .getByRole('region', { name: 'Round 1' })
          .getByRole('img', { name: '8 of spades' })
          .waitFor();
        await look(page, 'escape-reveal');
      },
    );
  }

  await check('undo, reload, save, load, and a bad file', 'desktop', async (page) => {
    await load(page, `\uFEFF${stackedSave(crisisIn4D, '7H 2D 3D 8H 4D 5D 9H 6D 7D 2H 8D 9D')}`);
    await button(page, '7 of hearts').click();
    await button(page, 'Jump to day 7 in hearts').click();
    await see(page, /^The king (plays|discards)/);
    await see(page, 'Your turn');
    const before = await stored(page);

    await page.reload();
    await see(page, 'Day 7, hearts');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save').click(),
    ]);
    const file = readFileSync(await download.path(), 'utf8');
    assert.equal(loadMatch(crisisIn4D, file).actions.length, 3);

    await load(page, file.replace('"7H"', '"<b>x</b>"'), '<i>bad.json');
    await see(
      page,
      '<i>bad.json was not loaded: card 1 of deck must be a card, such as "10H"; found "<b>x</b>"',
    );
    await see(page, 'Day 7, hearts');
    assert.equal(await stored(page), before);
    await look(page, 'bad-file');

    await button(page, 'Undo').click();
    await button(page, '7 of hearts').waitFor();
    assert.equal(loadMatch(crisisIn4D, await stored(page)).actions.length, 0);
    await load(page, file);
    await see(page, 'Day 7, hearts');
    assert.equal(await stored(page), before);
  });
  console.log(`${passed} passed, 0 failed`);
} finally {
  await browser.close();
  await server.close();
}
