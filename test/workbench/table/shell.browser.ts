import assert from 'node:assert/strict';
import { crisisIn4D, saveMatch, spaceStationEscape, startMatch } from 'standard-deck-rules';
import { gameWithId } from '../../../src/workbench/common/catalogue';
import { menuGames } from '../../../src/workbench/common/games';
import { readRules } from '../../../src/workbench/common/house-rules';
import { button, byKeyboard, check, glance, look, lookAtEachSize, see } from './harness';
import {
  assertOnScreen,
  changed,
  crisisSave,
  dayTenSave,
  dialog,
  escapeSave,
  hasFocus,
  hintButton,
  holdWorker,
  lastChance,
  matchOf,
  moveButton,
  open,
  playToEnd,
  result,
  saved,
} from './shell';

const home = (page) => page.locator('[data-focus-home]');
const choices = (page, name) =>
  page.locator(`[name=${name}]`).evaluateAll((inputs) => inputs.map(({ value }) => value));
const chooseGame = (page, id) => page.locator(`[name=game][value="${id}"]`).check();

check('by keyboard, from the deal to the result and the next deal', async (page) => {
  const game = spaceStationEscape;
  const press = (control, key) => byKeyboard(page, control, key);
  const settings = async () => {
    const { seat, strength, rules } = await saved(page);
    return { seat, strength, rules };
  };
  const chosen = { seat: 'scientist', strength: 'easy', rules: { refillHands: true } };
  await chooseGame(page, game.id);
  await page.getByRole('radio', { name: 'Scientist', exact: true }).check();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await press(page.getByRole('checkbox'), 'Space');
  await press(button(page, 'Deal'));
  await hasFocus(home(page));
  await press(page.getByLabel('Fast bots'), 'Space');
  await playToEnd(page, press);

  const { state, deck } = await matchOf(page, game);
  assert.notEqual(game.outcome(state), null);
  assert.deepEqual(await settings(), chosen);
  assert.equal(page.workers().length, 1);
  await hasFocus(result(page));
  await assertOnScreen(button(page, 'Play again'));

  await press(button(page, 'Play again'));
  await hasFocus(home(page));
  assert.notDeepEqual((await saved(page)).deck, deck);
  assert.deepEqual(await settings(), chosen);
  await press(button(page, 'New game'));
  await press(button(page, 'Deal'));
  await see(page, 'Your other game is kept');
  assert.deepEqual(await settings(), chosen);
});

check('the form offers what each game has, and keeps what was chosen for each', async (page) => {
  const rule = page.locator('.house-rules').getByRole('checkbox').first();
  const ticked = () =>
    page.locator(':checked').evaluateAll((all) => all.map(({ name, value }) => `${name} ${value}`));
  assert.deepEqual(await choices(page, 'strength'), ['easy', 'normal', 'hard']);
  await rule.check();
  await page.getByRole('radio', { name: 'Queen' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  const chosen = await ticked();
  await lookAtEachSize(page, 'form', rule, button(page, 'Deal'), button(page, 'Your games'));

  await chooseGame(page, 'spades');
  assert.deepEqual(await choices(page, 'strength'), ['easy', 'normal', 'hard']);
  assert.equal((await choices(page, 'seat')).length, 4);
  await chooseGame(page, 'golf');
  assert.deepEqual(await choices(page, 'strength'), []);
  assert.equal(await rule.isChecked(), false);
  await rule.check();
  await chooseGame(page, crisisIn4D.id);
  assert.deepEqual(await ticked(), chosen);

  await button(page, 'Rules').click();
  const inForce = dialog(page, 'How to play').locator('section', {
    hasText: 'House rules in force',
  });
  await inForce.getByText(await rule.locator('..').textContent()).waitFor();
  await page.keyboard.press('Escape');
  await hasFocus(button(page, 'Rules'));

  await chooseGame(page, 'golf');
  await button(page, 'Deal').click();
  assert.deepEqual((await saved(page)).rules, { wrapAround: true });
});

check(
  'each house rule of ours offers its choices, and a save with another value opens',
  async (page) => {
    for (const game of menuGames) {
      await chooseGame(page, game.id);
      // Hold'em takes any chips, blinds and antes.
      assert.equal(
        await page.locator('.house-rules input:not([type=checkbox])').count(),
        game.id.startsWith('holdem') ? 5 : 0,
        game.id,
      );
      const offered = await page
        .locator('select')
        .evaluateAll((all) =>
          all.flatMap(({ name, options }) => [...options].map(({ value }) => `${name}=${value}`)),
        );
      // This throws for a value that the game refuses.
      for (const rule of offered) readRules(game, [rule.replace('rules.', '')]);
    }
    await chooseGame(page, 'crisis-variant');
    await lookAtEachSize(page, 'form-choices', page.getByRole('combobox').last());

    const eights = gameWithId('crazy-eights-4');
    // Version 1 took any number, and a save with no `whenSaved` counts as that.
    const old = { rules: { reshuffles: -1.5 }, whenSaved: undefined, seat: 'ann' };
    await open(page, changed(saveMatch(eights, startMatch(eights)), old));
    await button(page, 'New game').click();
    assert.equal(await page.getByRole('combobox').inputValue(), '3');
    await page.getByRole('combobox').selectOption('1');
    await button(page, 'Deal').click();
    assert.deepEqual((await saved(page)).rules, {
      reshuffles: 1,
      takesAnyNumber: null,
      lastEightIsWild: null,
    });
  },
);

check(
  'the header is one row, and the move button is on screen',
  async (page) => {
    for (const save of [crisisSave(), escapeSave()]) {
      await open(page, save);
      await button(page, '7 of hearts').click();
      await page.evaluate('scrollTo(0, 0)');
      assert.ok((await page.getByRole('banner').boundingBox()).height <= 56);
      for (const control of await page.getByRole('banner').getByRole('button').all())
        await assertOnScreen(control);
      await assertOnScreen(moveButton(page));
      await glance(page, `${JSON.parse(save).game}-turn`);
    }
  },
  ['laptop', 'small'],
);

check('a knockout leaves no dead button, keeps the focus, and is told once', async (page) => {
  await holdWorker(page, 'move');
  await open(page, dayTenSave());
  await byKeyboard(page, button(page, 'queen of diamonds'));
  await byKeyboard(page, button(page, /^Discard/));
  await button(page, 'Hint').waitFor({ state: 'hidden' });
  assert.equal(await button(page, 'Resign').count(), 0);
  await hasFocus(home(page));
  assert.ok(
    (await page
      .getByRole('log')
      .getByText(/gives up/)
      .count()) <= 1,
  );
  await look(page, 'knocked-out');

  await byKeyboard(page, button(page, 'Undo'));
  await hintButton(page).waitFor();
  await hasFocus(button(page, 'Undo'));
});

check('the result leaves the board in sight, and an undo takes it away', async (page) => {
  await open(page, escapeSave(lastChance));
  await byKeyboard(page, moveButton(page));
  await hasFocus(result(page));
  const [panel, board] = [
    await result(page).boundingBox(),
    await page.locator('.play').boundingBox(),
  ];
  assert.ok(
    panel.x >= board.x + board.width || (panel.y + panel.height <= board.y && board.y < 200),
  );
  assert.equal(await button(page, /^(Hint|Resign)$/).count(), 0);
  await look(page, 'nobody-escapes');
  await button(page, 'Undo').click();
  await result(page).waitFor({ state: 'hidden' });
});

check('a bot that fails can be tried again', async (page) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.dispatchEvent(new Event('error'));
    };
  });
  await open(page, crisisSave([], 'queen'));
  await see(page, 'A bot failed');
  await look(page, 'bot-failed');
  await button(page, 'Try again').click();
  await hintButton(page).waitFor();
});
