import { crisisIn4D, saveMatch, spaceStationEscape, variantOf } from 'standard-deck-rules';
import { playMatch, randomBot } from 'standard-deck-rules/bots';
import { expect, test } from 'vitest';
import { fault, sitAt, title } from './author';
import { button, load } from './harness';
import { newProject } from './project';

/** The options of a variant that nobody wins, and that has only the moves it `keeps`, when there are any. */
const optionsFor = (keeps) => ({
  id: 'changed',
  name: 'Changed',
  moves: (_, moves) => (moves.some(keeps) ? moves.filter(keeps) : moves),
  outcome: (outcome) => ({ ...outcome, winners: [] }),
});

async function sitAtVariant(original, keeps) {
  const project = newProject();
  project.save(
    'variant.ts',
    `import { crisisIn4D, spaceStationEscape, variantOf } from 'standard-deck-rules';
    import { game as countUp } from './game';
    export const game = variantOf(${original}, (${optionsFor})(${keeps}));`,
  );
  const { page } = await sitAt(project, 'variant.ts', '--seed', '1');
  await title(page, 'Changed');
  return page;
}

/** The original's account of the ending would name a winner. */
async function expectOwnEnding(page, original, keeps) {
  const game = variantOf(original, optionsFor(keeps));
  const save = saveMatch(game, playMatch(game, { bots: randomBot(game), seed: 2 }));
  await load(page, JSON.stringify({ ...JSON.parse(save), seat: game.players[0] }));
  await page.getByRole('region', { name: 'Result' }).getByText('Nobody wins').waitFor();
  expect(await page.getByText('Why it ended').count()).toBe(0);
  expect(await fault(page).count()).toBe(0);
}

test('a variant of Crisis has its board, which offers only its moves', async () => {
  const keeps = (move) => move.type !== 'discard';
  const page = await sitAtVariant('crisisIn4D', keeps);
  await page.locator('.crisis .pick').first().click();
  await page.locator('.refused').waitFor();
  expect(await page.locator('.move').count()).toBe(1);
  await expectOwnEnding(page, crisisIn4D, keeps);
});

test('in a variant of Escape, a commitment may be refused until it is whole', async () => {
  const keeps = (move) => move.own.length === 2;
  const page = await sitAtVariant('spaceStationEscape', keeps);
  const cards = page.locator('.escape .pick');
  await cards.nth(0).click();
  await page.locator('.refused').waitFor();
  await cards.nth(1).click();
  await page.locator('.move').waitFor();
  await expectOwnEnding(page, spaceStationEscape, keeps);
});

test('a variant of a defined game offers only its moves', async () => {
  const page = await sitAtVariant('countUp', (move) => move.type === 'wait');
  await button(page, 'Wait').waitFor();
  expect(await button(page, 'Lay').count()).toBe(0);
});
