// Hints, reviews and undo.
import assert from 'node:assert/strict';
import { advanceMatch, crisisIn4D, loadMatch, saveMatch, startMatch } from 'standard-deck-rules';
import { crazyEights } from '../../../docs/examples/games/crazy-eights';
import { goofspiel } from '../../../docs/examples/games/goofspiel';
import { button, check, look, play, see } from './harness';
import {
  assertOnScreen,
  chances,
  changed,
  commit,
  crisisSave,
  dayTenSave,
  dialog,
  escapeSave,
  eventually,
  hasFocus,
  heldQuestions,
  hintButton,
  holdWorker,
  lastChance,
  matchOf,
  moveButton,
  moveCount,
  open,
  playSeven,
  saved,
} from './shell';

const rows = (page) => chances(page).getByRole('listitem').getByRole('button');
const chosenCards = (page) => page.locator('.play [aria-pressed=true]').getByRole('img');

check('a hint shows that it is busy, and a choice made meanwhile stands', async (page) => {
  const release = await holdWorker(page, 'chances');
  await open(page, dayTenSave());
  await hintButton(page).click();
  await assertOnScreen(chances(page).getByRole('progressbar'));
  await look(page, 'hint-busy');
  await button(page, 'queen of diamonds').click();
  await release();
  await see(page, 'Hint: Jump to day 8 in clubs');
  assert.equal(await chosenCards(page).getAttribute('aria-label'), 'queen of diamonds');
  await assertOnScreen(rows(page).first());
  await assertOnScreen(moveButton(page));
  await look(page, 'hint-crisis');

  await button(page, 'Show all 8 moves').click();
  assert.equal(await rows(page).filter({ hasText: 'Fatal' }).count(), 7);
  await rows(page).first().click();
  assert.equal(await chosenCards(page).getAttribute('aria-label'), '8 of clubs');
  await button(page, 'Close the hint').click();
  await hasFocus(page.locator('[data-focus-home]'));
});

check('a hint drafts its move, and shows the best few and then all', async (page) => {
  await open(page, escapeSave());
  await hintButton(page).click();
  await rows(page).first().and(page.locator('[aria-pressed=true]')).waitFor();
  assert.equal(await rows(page).count(), 3);
  await see(page, 'if everyone plays on by rules of thumb');
  await assertOnScreen(moveButton(page));
  await look(page, 'hint-escape');
  await button(page, /^Show all \d+ moves$/).click();
  for (const text of await rows(page).allTextContents())
    assert.match(text, /^(\d+% \d+–\d+%|Fatal|Not tried) \w/);
  await assertOnScreen(moveButton(page));
  await look(page, 'hint-all');
});

check('a hint that a move overtook is dropped, and the bots play on', async (page) => {
  const release = await holdWorker(page, 'chances');
  await open(page, crisisSave());
  assert.equal(await button(page, 'Undo').getAttribute('aria-disabled'), 'true');
  await hintButton(page).click();
  await playSeven(page);
  await release();
  await eventually(() => moveCount(page)).toBeGreaterThan(2);
  await hintButton(page).waitFor();
  assert.equal(await chances(page).or(chosenCards(page)).count(), 0);
});

check(
  'the review finds the move that threw the game away, from the view at the time',
  async (page) => {
    const release = await holdWorker(page, 'review');
    await open(page, dayTenSave());
    await page.getByLabel('Fast bots').check();
    await button(page, 'queen of diamonds').click();
    await button(page, /^Discard/).click();
    await button(page, 'Review my moves').click();
    const review = dialog(page, 'Review of your moves');
    await review.getByRole('progressbar').waitFor();
    await look(page, 'review-busy');
    const [{ decisions }] = await heldQuestions(page);
    assert.deepEqual(
      decisions.at(-1).view,
      crisisIn4D.view(loadMatch(crisisIn4D, dayTenSave()).state, 'jack'),
    );
    await release();
    const mistake = review.getByRole('listitem').filter({ hasText: 'Your move 2' });
    await mistake.getByText(/^0% You chose: Discard/).waitFor();
    await mistake.getByText('Better: Jump to day 8 in clubs').waitFor();
    await look(page, 'review');
    await button(page, 'Close').click();
    await hasFocus(button(page, 'Review my moves'));
  },
);

check('the review blames no move that was not made', async (page) => {
  await open(page, crisisSave());
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await button(page, 'Review my moves').click();
  await see(page, 'None of your moves was clearly a mistake.');
});

check('an undo deals the unseen cards again', async (page) => {
  const save = crisisSave([play('jack', '7H'), play('queen', '2D'), play('king', '3D')]);
  await open(page, save);
  await button(page, 'Undo').click();
  await see(page, 'were dealt again');
  const { actions, deck } = await saved(page);
  const before = JSON.parse(save).deck;
  assert.deepEqual(actions, []);
  const jacks = (cards) => [0, 3, 6, 9].map((place) => cards[place]);
  assert.deepEqual(jacks(deck), jacks(before));
  assert.notDeepEqual(deck.slice(0, 12), before.slice(0, 12));
  assert.notDeepEqual(deck.slice(12), before.slice(12));
});

check('an undo takes back the rival’s commitment, whoever committed first', async (page) => {
  await holdWorker(page, 'move');
  const [first, mine, theirs] = [
    lastChance.slice(0, 2),
    commit('agent', 2, ['6C']),
    commit('scientist', 2, ['9D']),
  ];
  const bids = goofspiel.players.map(
    (player) => goofspiel.legalMoves(goofspiel.setup({ seed: 1 }), player)[0],
  );
  const bidSave = changed(saveMatch(goofspiel, startMatch(goofspiel, { seed: 1 })), {
    actions: bids.toReversed(),
    seat: goofspiel.players[0],
  });
  for (const [save, left] of [
    [escapeSave([...first, mine, theirs]), first],
    [escapeSave([...first, theirs, mine]), first],
    [escapeSave([...first, theirs, mine, commit('scientist', 3)]), first],
    [bidSave, []],
  ]) {
    await open(page, save);
    await button(page, 'Undo').click();
    assert.deepEqual((await saved(page)).actions, left);
    await eventually(async () => (await heldQuestions(page)).at(-1)?.view.actionCount).toBe(
      left.length,
    );
  }
});

check('an undo deals again after a shuffle in play', async (page) => {
  const game = crazyEights(4);
  /** A game in which Ann is to move, and made her last move after the discards were shuffled. */
  function pastAShuffle(seed) {
    let [match, movesSince, isShuffled] = [startMatch(game, { seed }), 0, false];
    while (!game.outcome(match.state)) {
      const [action] = game.legalMoves(match.state);
      if (isShuffled && action.player === 'ann' && movesSince++ > 0) return match;
      isShuffled ||= game
        .events(match.state, action, 'ann')
        .some(({ type }) => type === 'shuffled');
      match = advanceMatch(game, match, action);
    }
    return pastAShuffle(seed + 1);
  }
  const match = pastAShuffle(1);
  await open(page, changed(saveMatch(game, match), { seat: 'ann' }));
  await button(page, 'Undo').click();
  await eventually(async () => (await saved(page)).version).toBe(3);
  const { shuffleKey, actions } = await matchOf(page, game);
  assert.notEqual(shuffleKey, match.shuffleKey);
  assert.equal(
    actions.length,
    match.actions.findLastIndex(({ player }) => player === 'ann'),
  );
});
