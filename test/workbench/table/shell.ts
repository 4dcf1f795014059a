// What the tests of the shell share. They need nothing of a board but its move buttons and its cards.
import assert from 'node:assert/strict';
import { crisisIn4D, loadMatch, spaceStationEscape } from 'standard-deck-rules';
import { expect } from 'vitest';
import { button, load, play, stackedSave, stored } from './harness';

export const result = (page) => page.getByRole('region', { name: 'Result' });
export const chances = (page) => page.getByRole('region', { name: 'Chances' });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const moveButton = (page) => page.locator('.play button.move').first();
export const hintButton = (page) => button(page, 'Hint').and(page.locator('[aria-disabled=false]'));
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export const saved = async (page) => JSON.parse(await stored(page));
export const matchOf = async (page, game) => loadMatch(game, await stored(page));
export const moveCount = async (page) => (await saved(page)).actions.length;
export const gamesKept = (page) =>
  page.evaluate(`Object.keys(localStorage).filter((key) => key.startsWith('card-table/')).length`);
export const changed = (save, changes) => JSON.stringify({ ...JSON.parse(save), ...changes });

/** The jack holds 7♥ A♠ J♥ 2♥. */
export const crisisSave = (actions = [], seat = undefined) =>
  stackedSave(crisisIn4D, '7H 2D 3D AS 4D 5D JH 6D 7D 2H 8D 9D', actions, seat);
/** The jack's turn began on day 10, so he is out unless he plays 8♣. */
export const dayTenSave = () =>
  stackedSave(crisisIn4D, '10H 6D 4C 8C 2S 3S QD 4S 5S KD 6S 7S QC', [
    play('jack', '10H'),
    play('queen', '6D'),
    play('king', '4C'),
  ]);
export const commit = (player, round, own = []) => ({
  type: 'commit',
  player,
  round,
  own,
  against: [],
});
/** The agent faces 5♥ and then 2♣, with 7♥ 3♥ Q♠ K♦ 6♣. */
export const escapeSave = (actions = []) =>
  stackedSave(
    spaceStationEscape,
    '5H 4S 2C 3D 3C 4D 4C 5D 5C 6D 7H 8S 3H 2H QS 9D KD 9C 6C 8C',
    actions,
    'agent',
  );
/** Both have failed once, and the scientist is about to again. If the agent does too, the game ends. */
export const lastChance = [commit('agent', 1), commit('scientist', 1), commit('scientist', 2)];

/** Loads a save, and waits until it is on the table. */
export async function open(page, save) {
  await load(page, save);
  // The page empties the input when it has read the file.
  await page.waitForFunction(`document.querySelector('input[type=file]').value === ''`);
  await page.locator('.play').waitFor();
}

/** Keeps questions of these kinds from the worker, and gives a function that lets them through. */
export async function holdWorker(page, ...kinds) {
  await page.evaluate((held) => {
    const post = Worker.prototype.postMessage;
    globalThis.held = [];
    Worker.prototype.postMessage = function (question, ports) {
      const send = () => post.call(this, question, ports);
      if (held.includes(question.kind)) globalThis.held.push({ question, send });
      else send();
    };
    globalThis.release = () => {
      Worker.prototype.postMessage = post;
      for (const { send } of globalThis.held) send();
    };
  }, kinds);
  return () => page.evaluate('release()');
}

export const heldQuestions = (page) => page.evaluate('held.map(({ question }) => question)');

export async function playSeven(page) {
  await button(page, '7 of hearts').click();
  await moveButton(page).click();
}

/** Follows the hints to the end of the game. */
export async function playToEnd(page, press = (control) => control.click()) {
  for (let moves = 0; moves < 61; moves++) {
    await hintButton(page).or(result(page)).waitFor();
    if (await result(page).isVisible()) return;
    await press(hintButton(page));
    const label = (await page.getByText(/^Hint: /).textContent()).replace('Hint: ', '');
    await press(button(page.locator('.play'), label));
    await chances(page).waitFor({ state: 'hidden' });
  }
  assert.fail('the game did not end');
}

/** Checks that all of an element is on the screen, with nothing over its middle. */
export async function assertOnScreen(control) {
  const shows = await control.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const page = element.ownerDocument;
    const { innerWidth, innerHeight } = page.defaultView;
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return fits && element.contains(page.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
  assert.ok(shows, `${control} is not in sight`);
}

export const hasFocus = (control) => control.and(control.page().locator(':focus')).waitFor();
