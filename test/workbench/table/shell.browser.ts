import assert from 'node:assert/strict';
import { crisisIn4D, games, matchResult, spaceStationEscape } from 'standard-deck-rules';
import { button, byKeyboard, check, look, see } from './harness';
import {
  assertOnScreen,
  changed,
  crisisSave,
  dayTenSave,
  dialog,
  escapeSave,
  eventually,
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

for (const game of games) {
  check(`${game.name}, from the deal to the result and the next deal`, async (page, screen) => {
    const press = (control, key) =>
      screen === 'laptop' ? byKeyboard(page, control, key) : control.click();
    const settings = async () => {
      const { seat, strength, rules } = await saved(page);
      return { seat, strength, rules: Object.values(rules) };
    };
    const chosen = {
      seat: game.players.at(-1),
      strength: screen === 'laptop' ? 'expert' : 'hard',
      rules: [true],
    };
    await chooseGame(page, game.id);
    await assertOnScreen(button(page, 'Deal'));
    await look(page, `${game.id}-new`);
    await page.locator('input[name=seat]').last().check();
    await page.locator(`[name=strength][value=${chosen.strength}]`).check();
    await press(page.getByRole('checkbox').first(), 'Space');
    await press(button(page, 'Deal'));
    await hasFocus(home(page));
    await press(page.getByLabel('Fast bots'), 'Space');
    await playToEnd(page, press);

    const { state, deck } = await matchOf(page, game);
    assert.ok(
      (await result(page).textContent()).includes(game.describeOutcome(game.outcome(state))),
    );
    assert.deepEqual(await settings(), chosen);
    assert.equal(page.workers().length, 1);
    await hasFocus(result(page));
    await assertOnScreen(button(page, 'Play again'));
    await look(page, `${game.id}-result`);

    await press(button(page, 'Play again'));
    await hasFocus(home(page));
    assert.notDeepEqual((await saved(page)).deck, deck);
    assert.deepEqual(await settings(), chosen);
    await press(button(page, 'New game'));
    await press(button(page, 'Deal'));
    await see(page, 'Your other game is kept');
    assert.equal((await saved(page)).game, game.id);
    assert.deepEqual(await settings(), chosen);
  });
}

check('the form offers what each game has, and explains a refused deal', async (page) => {
  assert.deepEqual(await choices(page, 'strength'), ['easy', 'normal', 'hard', 'expert']);
  await chooseGame(page, 'spades');
  assert.deepEqual(await choices(page, 'strength'), ['easy', 'normal', 'hard']);
  assert.equal((await choices(page, 'seat')).length, 4);
  await chooseGame(page, 'golf');
  assert.deepEqual(await choices(page, 'strength'), []);

  await page.locator('.examples').getByRole('radio', { name: 'Crisis' }).check();
  assert.deepEqual(await choices(page, 'strength'), ['easy', 'normal', 'hard']);
  await page.getByRole('textbox').fill('jack,nobody');
  await button(page, 'Deal').click();
  await assertOnScreen(
    page.getByRole('alert').filter({ hasText: 'cannot be dealt with these house rules' }),
  );
  assert.equal(await page.getByRole('textbox').inputValue(), 'jack,nobody');
  await look(page, 'refused-deal');

  await chooseGame(page, 'crazy-eights-4');
  await page.getByRole('spinbutton').fill('1');
  await button(page, 'Deal').click();
  assert.deepEqual((await saved(page)).rules, { reshuffles: 1 });
});

check('the rules are one press from the form and the table', async (page) => {
  const rules = dialog(page, 'How to play Crisis in 4D');
  const inForce = rules
    .locator('section', { hasText: 'House rules in force' })
    .getByRole('listitem');
  const first = page.locator('.house-rules label').first();
  const label = await first.textContent();
  await first.click();
  await button(page, 'Rules').click();
  assert.deepEqual(await inForce.allTextContents(), [label]);
  await page.keyboard.press('Escape');
  await hasFocus(button(page, 'Rules'));

  await open(
    page,
    changed(crisisSave(), { rules: { daysPass: true, order: ['jack', 'king', 'queen'] } }),
  );
  await page.getByRole('log').scrollIntoViewIfNeeded();
  await assertOnScreen(button(page, 'Rules'));
  await button(page, 'Rules').click();
  await assertOnScreen(rules.getByText('Goal:'));
  assert.deepEqual(
    (await inForce.allTextContents()).sort(),
    [label, 'order: jack, king, queen'].sort(),
  );
  await look(page, 'rules');
  await button(page, 'Close').click();
  await hasFocus(button(page, 'Rules'));
});

check('the header is one row, and the move button is on screen', async (page) => {
  for (const save of [crisisSave(), escapeSave()]) {
    await open(page, save);
    await button(page, '7 of hearts').click();
    await page.evaluate('scrollTo(0, 0)');
    assert.ok((await page.getByRole('banner').boundingBox()).height <= 56);
    for (const control of await page.getByRole('banner').getByRole('button').all())
      await assertOnScreen(control);
    await assertOnScreen(moveButton(page));
    await look(page, `${JSON.parse(save).game}-turn`);
  }
});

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

check('resigning is asked first, ends Escape, and survives a reload', async (page) => {
  await open(page, escapeSave());
  await button(page, 'Resign').click();
  await look(page, 'resign');
  await button(page, 'Cancel').click();
  await hasFocus(button(page, 'Resign'));
  assert.equal((await saved(page)).forfeits, undefined);

  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await hasFocus(result(page));
  await assertOnScreen(result(page));
  await page.reload();
  await result(page).getByText('You resigned').waitFor();
  await result(page).getByText('Winner: Scientist.').waitFor();
  assert.deepEqual(
    matchResult(spaceStationEscape, await matchOf(page, spaceStationEscape)).winners,
    ['scientist'],
  );
  assert.equal(
    await moveButton(page)
      .or(button(page, /^(Hint|Undo|Resign)$/))
      .count(),
    0,
  );
  await look(page, 'resigned');
});

check(
  'after a resignation in Crisis the result shows at once, and the bots finish',
  async (page) => {
    const release = await holdWorker(page, 'move');
    await open(page, crisisSave());
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
    await result(page).getByText('The others play on.').waitFor();
    await assertOnScreen(button(page, 'Play again'));
    await release();
    await eventually(async () =>
      matchResult(crisisIn4D, await matchOf(page, crisisIn4D)),
    ).not.toBeNull();
    await result(page).getByText('The others play on.').waitFor({ state: 'hidden' });
    await result(page).getByText('You resigned').waitFor();
  },
);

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
