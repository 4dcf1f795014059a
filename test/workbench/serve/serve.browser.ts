import { expect, onTestFinished, test } from 'vitest';
import { startTable } from '../table/command';
import { browser, button, byKeyboard, look, screens, see, settled } from '../table/harness';
import { newProject } from '../table/project';

async function serve(folder, ...args) {
  const host = await startTable(args, folder, 'serve');
  onTestFinished(async () => void (await host.stop()));
  expect(host.url, host.printed()).toBeDefined();
  return host;
}

/** A person with a browser of their own. An error in their page fails the test. */
async function personAt(url, screen) {
  const context = await browser.newContext({ ...screens[screen], reducedMotion: 'reduce' });
  const errors = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

async function press(page, name) {
  await settled(page);
  await button(page, name).click();
}
const people = (page) => page.getByRole('region', { name: 'People' });
const toPlay = (page, name) =>
  people(page).locator('[aria-current=true]').filter({ hasText: name }).waitFor();
const result = (page, text) =>
  page.getByRole('region', { name: 'Result' }).getByRole('heading', { name: text }).waitFor();

test('two people play an author’s game through an undo, a reload, an outage and a rematch', async () => {
  const { folder } = newProject();
  const host = await serve(folder, 'game.ts', '--rule', 'target=9');
  const marked = '<b>Bo</b>';

  const ada = await personAt(host.url, 'laptop');
  await ada.getByLabel('Your name').fill('Ada');
  expect(await ada.getByLabel('Target').inputValue()).toBe('9');
  await ada.getByLabel('Target').fill('3');
  await byKeyboard(ada, button(ada, 'Make the table'));
  await see(ada, 'Ada (you)');
  const link = await ada.getByLabel('Send this link').inputValue();

  const bo = await personAt(link, 'phone');
  await bo.getByLabel('Your name').fill(marked);
  await look(bo, 'serve-invited');
  await press(bo, 'Sit here, as Bob');
  await see(ada, marked);
  await byKeyboard(ada, button(ada, 'Start'));
  await toPlay(bo, 'Ada');
  expect(await people(bo).getByRole('timer').textContent()).toMatch(/^(1:00|0:[45]\d)$/);

  await press(ada, 'Lay');
  await toPlay(ada, marked);
  await press(ada, 'Undo');
  await press(bo, 'Decline');
  await see(ada, 'Nothing was taken back');
  await press(ada, 'Undo');
  await see(bo, 'Ada would like to take back 1 move');
  await look(bo, 'serve-undo');
  await press(bo, 'Agree');
  await toPlay(bo, 'Ada');

  await press(ada, 'Lay');
  await bo.reload();
  await toPlay(bo, 'you, Bob');
  await host.stop();
  await see(bo, 'The connection is lost');
  await press(bo, 'Lay');
  await see(bo, 'That was not sent');
  await look(bo, 'serve-offline');
  await serve(folder, 'game.ts', '--port', new URL(link).port);
  for (const page of [ada, bo])
    await page.getByText('The connection is lost').waitFor({ state: 'hidden' });

  // The third card wins only if the undone one is gone, and the one before the outage is not.
  await press(bo, 'Lay');
  await toPlay(ada, 'Ada');
  await press(ada, 'Lay');
  await result(ada, 'You win');
  await press(bo, 'Rematch');
  await see(ada, `${marked} would like a rematch`);
  await look(ada, 'serve-rematch');
  await press(ada, 'Rematch');
  await toPlay(bo, 'Ada');
  await press(bo, 'Resign');
  await press(bo, 'Yes, resign');
  await result(ada, 'You win');
});

test('bots fill a table, one stands in for a late player, and a spectator sees no hand', async () => {
  const { url } = await serve(newProject().folder, '--turn-seconds', '2');
  const ada = await personAt(url, 'phone');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByLabel('Crazy Eights').check();
  await ada.getByLabel('Players').selectOption('3');
  await look(ada, 'serve-form');
  await press(ada, 'Make the table');
  await ada.getByLabel('Who plays').first().selectOption('hard');
  await see(ada, 'After 2 seconds');
  const link = await ada.getByLabel('Send this link').inputValue();

  const cy = await personAt(`${url}?table=gone`, 'laptop');
  await see(cy, 'There is no such table');
  await cy.goto(`${link}.`);
  await see(cy, 'Hard bot');
  await press(ada, 'Fill with bots');
  await see(cy, 'so you will watch');
  await look(ada, 'serve-lobby');
  await press(ada, 'Start');

  await see(cy, 'away');
  await look(cy, 'serve-watching');
  await look(ada, 'serve-away');
  const facesInHands = (page) => page.locator('[data-pile^="hand|"] [data-card]').count();
  expect(await facesInHands(ada)).toBeGreaterThan(0);
  expect(await facesInHands(cy)).toBe(0);
  await press(ada, 'I’m back');
  await people(cy).getByRole('timer').waitFor();
});
