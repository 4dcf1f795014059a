import assert from 'node:assert/strict';
import { spaceStationEscape as game } from 'standard-deck-rules';
import {
  assertFocusHome,
  assertInSight,
  assertNoControls,
  assertSteady,
  description,
  hand,
  open,
  region,
  resigned,
  says,
} from './boards';
import { button, check, look, see, stackedSave } from './harness';
import { assertOnScreen } from './shell';

const cardsIn = (text = '') => text.split(' ').filter(Boolean);

/**
 * A save from each side's five obstacles and five cards, and from rounds written as
 * `agent / scientist`, where each is `own cards vs sabotage`, or `?` for no commitment yet.
 */
function race([agent, scientist], rounds = []) {
  const top = cardsIn(agent).flatMap((card, index) => [card, cardsIn(scientist)[index]]);
  const actions = rounds.flatMap((both, index) =>
    both.split('/').flatMap((laid, side) => {
      if (laid.trim() === '?') return [];
      const [own, against] = laid.split('vs');
      const player = game.players[side];
      return {
        type: 'commit',
        player,
        round: index + 1,
        own: cardsIn(own),
        against: cardsIn(against),
      };
    }),
  );
  return stackedSave(game, top.join(' '), actions);
}

const mixed = ['5H 2C 3C 4C 5C  7H 9D KD QS 6C', '4S 3D 4D 5D 6D  8S JH KC 10D 2H'];
const mixedRounds = ['9D KD vs QS / 8S vs JH KC', '6C / 2H', '/', '/ 10D'];
/** A deal where four rounds can be tied. The scientist's fifth card is given. */
const even = (last) => ['AH 2H 3H 4H 5H  6H 7H 8H 9H 10H', `AS 2S 3S 4S 5S  6S 7S 8S 9S ${last}`];
const evenRounds = ['6H / 6S', '7H / 7S', '8H / 8S', '9H / 9S'];

const commit = (page) => button(page, /^Commit /);
const tally = (page, round, name) => region(page, `Round ${round}`).getByRole('group', { name });
const lines = (element) => element.getByRole('listitem').allTextContents();
const position = (page, name) =>
  region(page, 'The race')
    .getByRole('group', { name })
    .getByRole('img', { name: /^Position/ })
    .getAttribute('aria-label');

check(
  'Escape says what each card is worth, and what a draft would do',
  async (page) => {
    await open(page, race(mixed));
    await says(
      region(page, 'Before you start'),
      'Be ahead after 5 rounds',
      'No cards are drawn. These 5 must last the race.',
      'gear decides: the best sum of one suit left in your hand',
    );
    await says(hand(page), 'Choose up to 3 cards', '0 does not beat your rating of 5');
    const worths = {
      '7 of hearts': '+7 same suit full rank',
      '9 of diamonds': '+8 same colour rank less 1',
      'king of diamonds': '+2 same colour or rival 0',
      'queen of spades': '0 other colour or rival −2',
      '6 of clubs': '0 other colour',
    };
    for (const [card, worth] of Object.entries(worths))
      assert.equal(await description(button(page, card)), worth);
    await assertFocusHome(page, hand(page).getByRole('button').first());

    const choose = (card) => () => button(page, card).click();
    const sabotage = (card) => () =>
      page
        .getByRole('group', { name: `Side for ${card}` })
        .getByLabel('Rival')
        .check();
    const draft = ['9 of diamonds', 'king of diamonds', 'queen of spades'].map(choose);
    await assertSteady(page, commit(page), [...draft, sabotage('Q♠'), ...draft]);

    for (const step of [...draft, sabotage('K♦')]) await step();
    await says(hand(page), '8 beats 5 by 3', 'Your sabotage takes nothing');
    await page.getByRole('group', { name: 'Side for K♦' }).getByLabel('Me +2').check();
    await sabotage('Q♠')();
    await says(
      hand(page),
      '10 beats 5 by 5',
      'takes 2 from the scientist',
      '22 (9♦ + K♦) now, 7 (7♥) after',
    );
    await assertInSight(page, 'escape-draft', '.lanes, .primer li:first-child');
    await assertOnScreen(page.locator('.primer li').last());
    await button(page, '7 of hearts').click();
    await see(page, 'You may commit at most 3 cards');

    await button(page, 'Commit 9♦ and K♦, with Q♠ against the scientist').click();
    await says(hand(page), 'Committed. The scientist is thinking', 'with Q♠ against the scientist');
    await assertNoControls(page);
  },
  ['phone'],
);

check('Escape says that cards are drawn, under refillHands', async (page) => {
  await open(page, race(mixed), { rules: { refillHands: true } });
  await says(region(page, 'Before you start'), 'Cards are drawn to refill your hand each round.');
  assert.doesNotMatch(await page.locator('.tabletop').textContent(), /(No cards|None) are drawn/);
});

check('Escape announces a round, card by card', async (page) => {
  await open(page, race(mixed, ['? / 8S vs JH KC']));
  await see(page, 'committed ✓');
  assert.equal(await page.getByRole('img', { name: '8 of spades' }).count(), 0);
  const announcer = await page.locator('.scene [aria-live=polite]').elementHandle();
  for (const card of ['9 of diamonds', 'king of diamonds', 'queen of spades'])
    await button(page, card).click();
  await page.getByLabel('Rival −2').check();
  await commit(page).click();

  await says(
    region(page, 'Round 1'),
    'Round 1: you were faster',
    'Both passed, you by the greater margin. You moved up to 1.',
  );
  assert.match(await announcer.textContent(), /you were faster/);
  assert.deepEqual(await lines(tally(page, 1, 'Agent (you)')), [
    '9♦ colour, rank less 1 +8',
    'K♦ face, same colour +2',
    'J♥ sabotage −2',
    'K♣ sabotage, other colour 0',
  ]);
  await says(tally(page, 1, 'Agent (you)'), '8 beat 5: margin 3');
  assert.deepEqual(await lines(tally(page, 1, 'Scientist')), ['8♠ same suit +8', 'Q♠ sabotage −2']);
  await says(tally(page, 1, 'Scientist'), '6 beat 4: margin 2');
});

check('Escape says why the slower pawn moved', async (page) => {
  await open(page, race(mixed, mixedRounds.slice(0, 2)));
  await says(
    region(page, 'Round 2'),
    'Only you passed. You moved up to 2. The scientist moved up to 1 as well, as a lead is never more than one step.',
    '1 did not beat 3',
  );
  assert.equal(await position(page, 'Agent (you)'), 'Position 2');
  assert.equal(await position(page, 'Scientist'), 'Position 1');
});

check('Escape keeps earlier rounds, and says when nothing can win', async (page) => {
  await open(page, race(mixed, mixedRounds));
  await says(region(page, 'Round 4'), 'Only the scientist passed. The scientist moved up to 2.');
  await says(region(page, 'The race'), 'Round 5 of 5', 'One more wound ends the game');
  await says(hand(page), 'Nothing can save you now');
  await page.getByText('Earlier rounds').click();
  await says(
    region(page, 'Round 3'),
    'Neither passed, so no pawn moved. That wounds you both. A second wound ends the game with no winner.',
  );
  await says(region(page, 'Round 1'), 'you were faster');
  await look(page, 'escape-earlier');
});

check('Escape marks a fatal commitment, and only that', async (page) => {
  // Level and wounded in round five: to fail is to be wounded again, or overtaken.
  await open(page, race(even('10S'), ['/', ...evenRounds.slice(1)]));
  await says(region(page, 'Round 4'), 'Both passed by the same margin, so no pawn moved.');
  await says(commit(page), 'Fatal');
  assert.match(await description(commit(page)), /Fatal: you cannot win after this/);
  const toggle = () => button(page, '10 of hearts').click();
  await assertSteady(page, commit(page), [toggle, toggle]);
  await toggle();
  await button(page, 'Commit 10♥').waitFor();
  assert.doesNotMatch(await hand(page).textContent(), /Fatal/);
});

check(
  'Escape keeps the hand in sight under the longest account',
  async (page) => {
    const deal = ['AH 2H 3H 4H 5H  6H 7H 8D KH QH', 'AS 2S 3S 4S 5S  JH JD JS 9S 10S'];
    await open(page, race(deal, ['6H 7H 8D / vs JH JD JS']), { rules: { refillHands: true } });
    await says(tally(page, 1, 'Agent (you)'), '16 beat 1: margin 15');
    for (const card of ['king of hearts', 'queen of hearts']) await button(page, card).click();
    await page.getByRole('group', { name: 'Side for K♥' }).getByLabel('Rival').check();
    await assertInSight(page, 'escape-longest', '.lanes, .story');
  },
  ['phone'],
);

check('Escape offers no move after a resignation', async (page) => {
  await open(page, resigned(game, race(mixed)));
  await says(hand(page), 'The game is over.');
  await assertNoControls(page);
});

const endings = {
  lead: [
    race(even('10S'), [...evenRounds, '10H /']),
    'After all 5 rounds, your pawn stood at 1 and the scientist’s at 0.',
    'so you won',
  ],
  gear: [
    race(even('KS'), [...evenRounds, '/']),
    'the pawns were level at 0',
    'Yours was 10 (10♥), and the scientist’s was 13. The greater gear takes the pod, so the scientist won.',
  ],
  'dead-heat': [
    race(even('10S'), [...evenRounds, '10H / 10S']),
    'Yours was 0 (no cards left), and the scientist’s was 0. Equal gear is a dead heat',
  ],
  'wounded-twice': [
    race(mixed, [...mixedRounds, '/']),
    'You both failed in round 3 and round 5',
    'A second wound ends the game at once',
  ],
};

for (const [ending, [save, ...reasons]] of Object.entries(endings)) {
  check(`Escape says why it ended: ${ending}`, async (page) => {
    await open(page, save);
    await says(region(page, 'Why it ended'), ...reasons);
    await region(page, 'Round 5').waitFor();
    await assertNoControls(page);
    if (ending === 'gear') await look(page, 'escape-ending');
  });
}
