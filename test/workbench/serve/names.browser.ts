// Online, the log and the boards speak of people.
import { expect, onTestFinished, test } from 'vitest';
import { startTable } from '../table/command';
import { browser, button, look, screens, settled } from '../table/harness';
import { newProject } from '../table/project';

async function personAt(url, name, screen) {
  const context = await browser.newContext({ ...screens[screen], reducedMotion: 'reduce' });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  return page;
}

async function press(page, name) {
  await settled(page);
  await button(page, name).first().click();
}

const longName = '$& <b>Wolfeschlegelsteinhausen';

test.each([
  ['crisis-in-4d', /\bjack\b(?! of)/i],
  ['space-station-escape', /\bagent\b/i],
  ['durak', /\bAnn\b/],
])('%s calls a person by their name', async (game, seat) => {
  const host = await startTable([game], newProject().folder, 'serve');
  onTestFinished(async () => void (await host.stop()));
  const first = await personAt(host.url, longName, 'laptop');
  await press(first, 'Make the table');
  const second = await personAt(
    await first.getByLabel('Send this link').inputValue(),
    'Bo',
    'small',
  );
  await press(second, /^Sit here/);
  await first.getByRole('list', { name: 'Seats' }).getByText('Bo', { exact: true }).waitFor();
  if (game === 'crisis-in-4d') await press(first, 'Fill with bots');
  await press(first, 'Start');
  await second.locator('.play').getByText(longName).first().waitFor();
  await look(second, `named-${game}`);

  await press(first, 'Resign');
  await press(first, 'Yes, resign');
  await first.getByRole('log').getByText('You resign.').waitFor();
  await second.getByRole('log').getByText(`${longName} resigns.`).waitFor();
  for (const part of [second.locator('.play'), second.getByRole('log')]) {
    expect(await part.innerText()).not.toMatch(seat);
  }
  await look(second, `named-end-${game}`);
});
