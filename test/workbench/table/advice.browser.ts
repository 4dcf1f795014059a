// Hints, reviews and undo.
import assert from 'node:assert/strict';
import {
  advanceMatch,
  crisisIn4D,
  loadMatch,
  saveMatch,
  spaceStationEscape,
  startMatch,
} from 'standard-deck-rules';
import { crazyEights } from '../../../src/classics/crazy-eights';
import { golf } from '../../../src/classics/golf';
import { goofspiel } from '../../../src/classics/goofspiel';
import { spades } from '../../../src/classics/spades';
import { lastRound, thirdAce } from './edges';
import { button, check, glance, look, play, see, stackedSave } from './harness';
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

const seated = (game, match) => changed(saveMatch(game, match), { seat: game.players[0] });
const headline = (page) => chances(page).getByRole('status').first();

check('a hint shows that it is busy, and a choice made meanwhile stands', async (page) => {
  const release = await holdWorker(page, 'chances');
  await open(page, dayTenSave());
  await hintButton(page).click();
  await assertOnScreen(chances(page).getByRole('progressbar'));
  await button(page, 'queen of diamonds').click();
  await release();
  await see(page, 'Your choice: Send the queen to day 1 in diamonds');
  await rows(page)
    .filter({ hasText: 'Fatal', has: page.getByText('Send the queen') })
    .first()
    .waitFor();

  await button(page, 'Show all 8 moves').click();
  assert.equal(await rows(page).filter({ hasText: 'Fatal' }).count(), 7);
  await rows(page).first().click();
  await see(page, 'Hint: Jump to day 8 in clubs');
  assert.equal(await chosenCards(page).getAttribute('aria-label'), '8 of clubs');
  await page.keyboard.press('Escape');
  await chances(page).waitFor({ state: 'hidden' });
  await hasFocus(page.locator('[data-focus-home]'));
});

check('a hint names only the move that Commit would make, and a reload keeps it', async (page) => {
  await holdWorker(page, 'move');
  await open(page, seated(spaceStationEscape, lastRound()));
  await button(page, 'king of diamonds').click();
  await hintButton(page).click();
  await see(page, /^Hint: /);
  assert.equal(await headline(page).textContent(), `Hint: ${await moveButton(page).textContent()}`);
  assert.equal(await rows(page).count(), 3);
  await see(page, 'The range is where more simulated games would put the figure');

  await button(page, /^Show all \d+ moves$/).click();
  await rows(page)
    .filter({ hasText: /^\d+% \d+–\d+% Commit 10♦$/ })
    .click();
  assert.equal(await headline(page).textContent(), 'Your choice: Commit 10♦');
  await look(page, 'hint');
  await page.reload();
  assert.equal(await moveButton(page).textContent(), 'Commit 10♦');
  await moveButton(page).click();
  await button(page, 'Undo').click();
  await button(page, 'Commit no cards').waitFor();
});

check('a winning ace on day 10 is not called risky, and a jump to day 10 is', async (page) => {
  await open(page, seated(crisisIn4D, thirdAce()));
  await see(page, 'Day 10! Jump or end the game this turn');
  await button(page, 'ace of spades').click();
  await see(page, 'You win: the third collapse ends the game.');
  assert.equal(await moveButton(page).textContent(), 'Collapse spades');

  await open(page, stackedSave(crisisIn4D, '10H 2D 3D 9H'));
  await button(page, '9 of hearts').focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await see(page, 'Risky: your next turn begins on day 10.');
});

/** Runs in the page: the texts within these elements that are drawn smaller than 11 px. */
const smallPrint = (elements) =>
  elements
    .flatMap((element) => [...element.querySelectorAll('*')])
    .filter((element) => [...element.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((element) => parseFloat(globalThis.getComputedStyle(element).fontSize) < 11)
    .map((element) => element.outerHTML);

check(
  'on the smallest screens, neither a hint nor the hand hides the board',
  async (page) => {
    await holdWorker(page, 'move');
    for (const [name, save, card, needed] of [
      ['crisis', dayTenSave(), '8 of clubs', '.multiverse :is(.days, .stack)'],
      ['escape', escapeSave(), 'queen of spades', '.lane [aria-current=true], .rating b'],
    ]) {
      await open(page, save);
      await button(page, card).click();
      for (const isHinting of [false, true]) {
        if (isHinting) {
          await hintButton(page).click();
          await rows(page).first().waitFor();
          await assertOnScreen(rows(page).first());
        }
        for (const part of await page.locator(needed).all()) await assertOnScreen(part);
        await assertOnScreen(moveButton(page));
        assert.deepEqual(await page.locator('.advice, .yours').evaluateAll(smallPrint), [], name);
      }
    }
  },
  ['small', 'sideways'],
);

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
    const [{ decisions }] = await heldQuestions(page);
    assert.deepEqual(
      decisions.at(-1).view,
      crisisIn4D.view(loadMatch(crisisIn4D, dayTenSave()).state, 'jack'),
    );
    await release();
    const mistake = review.getByRole('listitem').filter({ hasText: 'Your move 2' });
    await mistake.getByText(/^Fatal You chose: Discard/).waitFor();
    await mistake.getByText('Better: Jump to day 8 in clubs').waitFor();
    const position = mistake.getByRole('group', { name: 'What you saw' });
    await position.getByRole('button', { name: 'queen of diamonds', pressed: true }).waitFor();
    await position.getByRole('img', { name: /^The multiverse/ }).waitFor();
    await look(page, 'review');
    await button(page, 'Close').click();
    await hasFocus(button(page, 'Review my moves'));
  },
);

check('a game that is played for score is advised in points', async (page) => {
  await open(page, seated(golf, startMatch(golf, { seed: 1 })));
  await hintButton(page).click();
  assert.match(await rows(page).first().textContent(), /^[+-]?\d+\.\d [+-]?[\d.]+ to [+-]?[\d.]+ /);
  await see(page, 'Your score if you play on');
});

check(
  'on a phone, a hint leaves the felt where it is, and unfolds',
  async (page) => {
    await open(page, seated(golf, startMatch(golf, { seed: 1 })));
    const cloth = page.locator('.felt');
    const before = await cloth.boundingBox();
    await hintButton(page).click();
    await see(page, /^Hint: /);
    assert.deepEqual(await cloth.boundingBox(), before);
    assert.equal(await rows(page).first().isVisible(), false);
    await button(page, 'Why?').click();
    await assertOnScreen(rows(page).first());
    await look(page, 'hint-unfolded');
  },
  ['small'],
);

check(
  'on a phone on its side, the notice of an undo leaves the hand on the screen',
  async (page) => {
    await holdWorker(page, 'move');
    for (const game of [crazyEights(4), spades, crisisIn4D, spaceStationEscape]) {
      const start = startMatch(game, { seed: 1 });
      const [action] = game.legalMoves(start.state);
      const save = saveMatch(game, advanceMatch(game, start, action));
      await open(page, changed(save, { seat: action.player }));
      await button(page, 'Undo').click();
      await see(page, 'are dealt again');
      await glance(page, `notice-${game.id}`);
      const { y, height } = await page.locator('.felt, .yours').first().boundingBox();
      assert.ok(y + height <= page.viewportSize().height, `${game.id} ends at ${y + height}`);
    }
  },
  ['sideways'],
);

check('a save that names the expert opens against hard bots, and is one game', async (page) => {
  const file = changed(crisisSave(), { strength: 'expert' });
  await open(page, file);
  await open(page, file);
  await see(page, 'This game was already in Your games.');
  await button(page, 'New game').click();
  assert.ok(await page.getByRole('radio', { name: 'Hard' }).isChecked());
  await glance(page, 'levels');
});

check('the review blames no move that was not made', async (page) => {
  await open(page, crisisSave());
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await button(page, 'Review my moves').click();
  await see(page, 'You made no move, so there is nothing to judge.');
});

check('an undo deals the unseen cards again', async (page) => {
  const save = crisisSave([play('jack', '7H'), play('queen', '2D'), play('king', '3D')]);
  await open(page, save);
  await button(page, 'Undo').click();
  await see(page, 'are dealt again');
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
