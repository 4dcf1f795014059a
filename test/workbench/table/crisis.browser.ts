import assert from 'node:assert/strict';
import { crisisIn4D as game, fullDeck } from 'standard-deck-rules';
import {
  assertFocusHome,
  assertInSight,
  assertNoControls,
  assertSteady,
  description,
  hand,
  open,
  region,
  says,
} from './boards';
import { button, check, look, play, stackedSave } from './harness';

const discard = (player, card) => ({ type: 'discard', player, card });
const passes = (...players) => players.map((player) => ({ type: 'pass', player }));
const scene = '.seats li, .multiverse';

// The jack goes to day 10 in hearts, and then holds A♦, J♣, Q♥ and 8♣. The queen is in diamonds.
const dayTen = (...more) =>
  stackedSave(game, '10H 6D 4C AD 2S 3S JC 4S 5S QH 6S 7S 8C', [
    ...[play('jack', '10H'), play('queen', '6D'), play('king', '4C')],
    ...more,
  ]);

// The queen collapses spades with everyone in it. She and the king can leave, and act first.
const collapse = (jacksCard, ...more) =>
  stackedSave(game, `2H AS KH ${jacksCard} QH 3C 4H 4D 4C 5H 5D 5C 6H`, [
    ...[discard('jack', '2H'), play('queen', 'AS')],
    ...more,
  ]);
const bothLeave = [play('queen', 'QH'), play('king', 'KH')];

check(
  'Crisis tells a fatal move on day 10 from a risky one',
  async (page) => {
    await open(page, dayTen());
    await says(hand(page), 'Day 10! Jump this turn');
    assert.match(await description(button(page, 'queen of hearts')), /Fatal$/);
    assert.equal(await description(button(page, '8 of clubs')), '');
    await assertInSight(page, 'crisis-day-10', scene);
    await assertFocusHome(page, hand(page).getByRole('button').first());

    await button(page, '8 of clubs').click();
    await says(button(page, 'Discard 8♣'), 'Fatal');
    assert.match(await description(button(page, 'Discard 8♣')), /^Fatal: it leaves you on day 10/);
    assert.equal(
      await button(page, 'Jump to day 8 in clubs').textContent(),
      'Jump to day 8 in clubs',
    );
    const choices = ['queen of hearts', 'ace of diamonds', '8 of clubs'];
    const steps = choices.map((card) => () => button(page, card).click());
    await assertSteady(page, button(page, /^Discard/), steps);

    await button(page, 'queen of hearts').click();
    await says(button(page, 'Send the queen to day 1 in hearts'), 'Fatal');
    await assertInSight(page, 'crisis-fatal', scene);
    await button(page, 'ace of diamonds').click();
    await says(button(page, 'Collapse diamonds'), 'Risky');
    assert.equal(
      await description(button(page, 'Collapse diamonds')),
      'Risky: you are caught on day 10, unless a face card moves you.',
    );
    await assertInSight(page, 'crisis-risky', scene);
  },
  ['phone'],
);

check('Crisis prompts a quick action, and speaks to the person', async (page) => {
  await open(page, dayTen(play('jack', 'AD')));
  await says(hand(page), 'Quick action! Diamonds is collapsing.');
  const steps = ['8 of clubs', 'jack of clubs', 'jack of clubs'].map(
    (card) => () => button(page, card).click(),
  );
  await assertSteady(page, button(page, 'Pass'), steps);
  await button(page, '8 of clubs').click();
  await says(page.locator('.moves'), 'You can play only a face card now.');
  assert.equal(await page.locator('.moves button').count(), 1);
  await assertInSight(page, 'crisis-quick-action', scene);

  await button(page, 'jack of clubs').click();
  await says(hand(page), 'Left in diamonds: the queen.');
  await button(page, 'Jump to day 1 in clubs').click();
  await says(hand(page), 'The queen is thinking');
  await assertNoControls(page);
});

check('Crisis warns of a collapse that a rival could still save you from', async (page) => {
  await open(page, stackedSave(game, 'AS 2D 2C 3H 3D 3C 4H 4D 4C 5H 5D 5C'));
  await button(page, 'ace of spades').click();
  await says(hand(page), 'Risky: you are caught in spades, unless a face card moves you.');
  assert.doesNotMatch(await hand(page).textContent(), /Fatal/);
});

check('Crisis marks a card that is fatal to play but safe to discard', async (page) => {
  // The jack throws away every jack that could take him out of spades.
  const thrown = ['JH', '2D', '2C', 'JD', '3D', '3C', 'JC', '4D', '4C'];
  const actions = thrown.map((card, index) => discard(game.players[index % 3], card));
  await open(page, stackedSave(game, `${thrown.join(' ')} AS`, actions));
  assert.match(await description(button(page, 'ace of spades')), /Fatal to play$/);
  await button(page, 'ace of spades').click();
  await says(button(page, 'Collapse spades'), 'Fatal');
  assert.equal(await button(page, 'Discard A♠').textContent(), 'Discard A♠');
  await assertInSight(page, 'crisis-fatal-ace', scene);
});

check('Crisis marks a fatal pass while a card could save you', async (page) => {
  await open(page, collapse('JH', ...bothLeave));
  assert.match(await description(button(page, 'Pass')), /^Fatal: it leaves you in spades/);
  assert.doesNotMatch(await hand(page).textContent(), /Nothing can save you/);
});

check('Crisis says when nothing saves you, and then why you are out', async (page) => {
  await open(page, collapse('3H', ...bothLeave));
  await says(hand(page), 'Spades is collapsing. Nothing can save you now');
  await assertInSight(page, 'crisis-lost', scene);
  await button(page, 'Pass').click();
  await says(
    hand(page),
    'You are out: the queen collapsed spades, and you were still there after the quick actions.',
  );
  await assertNoControls(page);
  await look(page, 'crisis-out');
});

check('Crisis says why day 10 put you out', async (page) => {
  await open(page, dayTen(discard('jack', '8C')));
  await says(
    hand(page),
    'You are out: you began a turn on day 10, and were not moved before it ended.',
  );
  await assertNoControls(page);
});

const endings = {
  'last-survivor': [
    collapse('3H', play('queen', 'QH'), ...passes('king', 'jack')),
    'You are out: the queen collapsed spades',
    'The king is out: the queen collapsed spades',
    'only one scientist is left alive, and that was the queen.',
  ],
  'no-survivors': [
    collapse('3H', ...passes('queen', 'king', 'jack')),
    'The last collapse took everyone who was left',
  ],
  'dimensions-closed': [
    stackedSave(game, 'AH AD AC', [
      ...[play('jack', 'AH'), ...passes('jack', 'queen', 'king')],
      ...[play('queen', 'AD'), ...passes('queen', 'king', 'jack')],
      ...[play('king', 'AC'), ...passes('king', 'jack', 'queen')],
    ]),
    'Hearts, diamonds and clubs have collapsed.',
    'you, the queen and the king lived through it.',
  ],
  'time-crash': [
    stackedSave(
      game,
      fullDeck.join(' '),
      fullDeck.map((card, index) => discard(game.players[index % 3], card)),
    ),
    'The stack and every hand ran out',
  ],
};

check('Crisis says why it ended, in each way that it can', async (page) => {
  for (const [save, ...reasons] of Object.values(endings)) {
    await open(page, save);
    await says(region(page, 'Why it ended'), ...reasons);
    await assertNoControls(page);
  }
  await look(page, 'crisis-ended');
});
