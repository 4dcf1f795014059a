import assert from 'node:assert/strict';
import {
  advanceMatch,
  crisisIn4D as crisis,
  forfeitMatch,
  loadMatch,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { golf } from '../../../src/classics/golf';
import { hearts } from '../../../src/classics/hearts';
import { spades } from '../../../src/classics/spades';
import { assertNoControls, region, says } from './boards';
import { button, check, glance, look, play, screens, settled, stackedSave } from './harness';
import {
  assertOnScreen,
  changed,
  commit,
  crisisSave,
  dialog,
  escapeSave,
  eventually,
  heldQuestions,
  holdWorker,
  moveCount,
  open,
  result,
  saved,
} from './shell';

const log = (page) => page.getByRole('log');
const lastRow = (page) => log(page).locator('li').last();
const saveOf = (game, match, seat = game.players[0]) => changed(saveMatch(game, match), { seat });
const dealt = (game, rules) => saveOf(game, startMatch(game, { seed: 1, rules }));

async function press(control) {
  await settled(control.page());
  await control.click();
}

async function resign(page) {
  await press(button(page, 'Resign'));
  await press(button(dialog(page, 'Resign this game?'), 'Yes, resign'));
}

async function assertEndsWith(page, verdict) {
  await says(result(page), 'You resigned', verdict);
  assert.equal(await lastRow(page).textContent(), verdict);
  assert.equal(await button(page, /^(Undo|Resign|Hint)$/).count(), 0);
}

check('a resignation in a team, in a duel and in a patience is told once', async (page) => {
  await holdWorker(page, 'move');
  await open(page, dealt(spades));
  await resign(page);
  await assertEndsWith(page, 'East and West win: you resigned.');
  const badges = spades.players.map((player) =>
    page
      .getByRole('region', { name: `Seat of ${player}` })
      .getByText(/^(resigned|wins)$/)
      .allTextContents(),
  );
  assert.deepEqual(await Promise.all(badges), [['resigned'], ['wins'], [], ['wins']]);
  await look(page, 'resigned-spades');

  await open(page, escapeSave());
  await says(region(page, 'Before you start'), 'both are wounded');
  await resign(page);
  await assertEndsWith(page, 'The scientist wins: you resigned.');
  await says(page.getByRole('group', { name: 'Agent (you)' }), 'resigned');
  await says(page.getByRole('group', { name: 'Scientist' }), 'wins');
  await says(region(page, 'Why it ended'), 'You resigned.', 'so the scientist won.');

  await open(page, dealt(golf));
  await resign(page);
  await says(result(page), 'Nobody wins');
  await says(lastRow(page), 'Nobody wins', 'resigned.');
});

/** The jack resigns. The queen collapses spades, and only the pawn that her face card moves gets out. */
function collapseWithoutJack(card) {
  const start = loadMatch(crisis, stackedSave(crisis, `2H AS KH 3H ${card}`));
  const match = [play('queen', 'AS'), play('queen', card), { type: 'pass', player: 'king' }].reduce(
    (now, action) => advanceMatch(crisis, now, action),
    forfeitMatch(crisis, start, 'jack', 'resigned'),
  );
  return saveOf(crisis, match);
}

check('Crisis plays on after a resignation, and does not blame the pawn', async (page) => {
  await holdWorker(page, 'move');
  const seat = (name) => page.locator('.seats li').filter({ hasText: name });
  await open(page, crisisSave());
  await resign(page);
  await says(result(page), 'The others play on.');
  await says(seat('Jack (you)'), 'Resigned');
  await assertNoControls(page);
  await says(log(page), 'You resign.');
  await says(lastRow(page), 'The table moves for you, who left:');

  await open(page, collapseWithoutJack('QH'));
  await assertEndsWith(page, 'The queen wins as the last survivor.');
  await says(seat('Jack (you)'), 'Resigned');
  await says(seat('Queen'), 'wins');
  const why = region(page, 'Why it ended');
  await says(why, 'You resigned.', 'The king is out');
  assert.doesNotMatch(await why.textContent(), /You are out/);
  await look(page, 'resigned-crisis');

  await open(page, collapseWithoutJack('JH'));
  await assertEndsWith(page, 'The queen and the king win: you resigned.');
  await says(why, 'Of those who stayed, the queen and the king lasted longest');
  assert.equal(await page.locator('.seats mark').count(), 2);
});

check('a player who ran out of time is not said to have resigned', async (page) => {
  const match = forfeitMatch(spades, startMatch(spades, { seed: 1 }), 'north', 'timed-out');
  await open(page, saveOf(spades, match));
  await says(result(page), 'You ran out of time', 'East and West win: you ran out of time.');
  await look(page, 'timed-out');
  await press(button(page, 'Your games'));
  await says(dialog(page, 'Your games'), 'You ran out of time');
  assert.doesNotMatch(await page.locator('body').textContent(), /resign/i);
});

check('the end of a round stays, through a reload, until the player goes on', async (page) => {
  // The second deal passes no cards, so somebody must lead at once: four passes and 52 cards end the first.
  let match = startMatch(hearts, { seed: 1, rules: { firstPass: 'across' } });
  while (match.actions.length < 56)
    match = advanceMatch(hearts, match, hearts.legalMoves(match.state)[0]);
  const seat = hearts.players.find((player) => !hearts.activePlayers(match.state).includes(player));
  const { totals } = hearts.view(match.state, seat);
  const end = region(page, 'End of round 1');

  await holdWorker(page, 'move');
  await open(page, saveOf(hearts, match, seat));
  await end.waitFor();
  assert.deepEqual(
    await end.locator('td:last-child').allTextContents(),
    hearts.players.map((player) => String(-totals[player])),
  );
  await says(lastRow(page), 'The round ends');
  assert.doesNotMatch(await log(page).textContent(), /gathered/);
  assert.equal(await log(page).locator('li:empty').count(), 0);
  assert.equal(await page.locator('.play [data-move]').count(), 0);
  await look(page, 'round-end');
  assert.deepEqual(await heldQuestions(page), []);
  for (const { viewport } of [screens.small, screens.sideways]) {
    await page.setViewportSize(viewport);
    await assertOnScreen(button(page, 'Next round'));
    await glance(page, 'round-end');
  }

  await page.reload();
  await end.waitFor();
  await holdWorker(page, 'move');
  await press(button(page, 'Next round'));
  await says(log(page), 'gathered');
  await eventually(() => heldQuestions(page)).toHaveLength(1);
  assert.equal(await moveCount(page), 56);
  await page.addInitScript('Worker.prototype.postMessage = () => {}');
  await page.reload();
  await says(log(page), 'gathered');
  assert.equal(await end.count(), 0);
});

check('an undo in a patience keeps the cards, and says no more than that', async (page) => {
  const start = startMatch(golf, { seed: 1 });
  const draw = golf.legalMoves(start.state).find(({ type }) => type === 'draw');
  await open(page, saveOf(golf, advanceMatch(golf, start, draw)));
  await press(button(page, 'Undo'));
  await page.getByText('Your move is taken back.', { exact: true }).waitFor();
  const { deck, actions } = await saved(page);
  assert.deepEqual({ deck, actions }, { deck: start.deck, actions: [] });
});

check('the Rules text is that of the house rules in force', async (page) => {
  const cases = [
    [crisis, { daysPass: true, freeDiscards: true }, /a day passes.*is free/s, /Days do not pass/],
    [golf, { wrapAround: true }, /an ace goes on a king/, /nothing goes on a king/],
    [hearts, { oneRound: true }, /fewest penalties in one deal/, /someone has 100/],
  ];
  await holdWorker(page, 'move');
  for (const [game, rules, wanted, unwanted] of cases) {
    await open(page, dealt(game, rules));
    await press(button(page, 'Rules'));
    const text = await dialog(page, `How to play ${game.name}`).textContent();
    assert.match(text, wanted);
    assert.doesNotMatch(text, unwanted);
    await page.keyboard.press('Escape');
  }
});

/** Runs in the page: each piece of text that is drawn under 11 px. */
const tinyText = (elements) =>
  elements
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
    .filter((element) => element.checkVisibility())
    // Pawns that share a day shrink so as not to overlap, and are told by their colours and shapes.
    .filter((element) => !element.matches(".cell:is([data-crowd='2'], [data-crowd='3']) .pawn"))
    .filter((element) => parseFloat(globalThis.getComputedStyle(element).fontSize) < 11)
    .map((element) => element.outerHTML.slice(0, 80));

check(
  'on the smallest screens, all text is legible and a redeal is announced in sight',
  async (page) => {
    await holdWorker(page, 'move');
    const saves = {
      primer: escapeSave(),
      escape: escapeSave([commit('agent', 1, ['7H']), commit('scientist', 1, ['8S'])]),
      crisis: crisisSave([play('jack', 'AS')]),
    };
    for (const [name, save] of Object.entries(saves)) {
      await open(page, save);
      assert.deepEqual(await page.locator('.play *').evaluateAll(tinyText), []);
      await glance(page, `small-${name}`);
    }
    await page.evaluate('scrollTo(0, document.body.scrollHeight)');
    await press(button(page, 'Undo'));
    await assertOnScreen(page.getByText('the unseen cards are dealt again.'));
    await glance(page, 'small-redeal');
  },
  ['small', 'sideways'],
);
