import assert from 'node:assert/strict';
import {
  advanceMatch,
  createRandom,
  formatCard,
  fullDeck,
  loadMatch,
  matchLog,
  rankOf,
  saveMatch,
  startMatch,
  suitOf,
} from 'standard-deck-rules';
import { pilesOf, presentationOf } from 'standard-deck-rules/define';
import { expect } from 'vitest';
import { quickRules } from '../../support/medley';
import { exampleGames } from '../../../docs/examples/games';
import { escape } from '../../../docs/examples/games/escape';
import { golf } from '../../../docs/examples/games/golf';
import { goofspiel } from '../../../docs/examples/games/goofspiel';
import { spades } from '../../../docs/examples/games/spades';
import {
  button,
  byKeyboard,
  check,
  load,
  look,
  see,
  settled,
  stackedSave,
  stored,
} from './harness';

const patiently = { timeout: 60_000 };
const moves = (page) => page.getByRole('group', { name: 'Moves' }).getByRole('button');
const result = (page) => page.getByRole('region', { name: 'Result' });
const matchOf = async (page, game) => loadMatch(game, await stored(page));
const nameOf = (card) =>
  `${{ 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' }[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)}`;

/** Cards overlap, so a person presses the corner. */
async function pick(card) {
  await settled(card.page());
  await card.click({ position: { x: 10, y: 14 } });
}

/** A save of a random game in which the first player has this many turns left, and their next move in it. */
function lateGame(game, turns) {
  const [seat] = game.players;
  const random = createRandom(3);
  const chances = [];
  for (
    let match = startMatch(game, { seed: 3, rules: quickRules(game) });
    !game.outcome(match.state);
  ) {
    const legal = game.legalMoves(match.state, game.activePlayers(match.state)[0]);
    const next = legal[Math.floor(random() * legal.length)];
    if (next.player === seat) chances.push({ match, next });
    match = advanceMatch(game, match, next);
  }
  const { match, next } = chances.at(-turns);
  const save = JSON.stringify({ ...JSON.parse(saveMatch(game, match)), seat, strength: 'easy' });
  return { save, next };
}

/** Cabo has more moves than fit on a phone, so its list scrolls, and only the list must fit. */
async function assertMovesOnScreen(page, game) {
  const { width, height } = page.viewportSize();
  await page.evaluate('scrollTo(0, 0)');
  const list = page.getByRole('group', { name: 'Moves' });
  for (const move of game?.id.startsWith('cabo') ? [list] : await moves(page).all()) {
    const box = await move.boundingBox();
    assert.ok(
      box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height,
      'a move is off screen',
    );
  }
}

async function assertNoSecrets(page, game) {
  const [seat] = game.players;
  const html = await page.content();
  const match = await matchOf(page, game);
  const view = game.view(match.state, seat);
  const certain = pilesOf(game, view).map((pile) => pile.certain);
  const known = JSON.stringify([
    view,
    certain,
    matchLog(game, match, seat),
    presentationOf(game).goal,
  ]);
  for (const card of fullDeck.filter((each) => !known.includes(`"${each}"`))) {
    for (const spelling of [`"${nameOf(card)}"`, formatCard(card), `"${card}"`]) {
      assert.ok(!html.includes(spelling), `${card} is hidden, and in the page`);
    }
  }
}

/** Picks cards until there is a move, and gives its button. */
async function anyMove(page) {
  const cards = page.locator('.plain .pick:not(.barred)[aria-pressed=false]');
  do if ((await cards.count()) > 0) await pick(cards.first());
  while ((await moves(page).count()) === 0);
  return moves(page).first();
}

/** Picks the card of a move that has one at most, and gives its button. */
async function thisMove(page, game, move) {
  if (move.card) await pick(button(page, nameOf(move.card)).last());
  const label = game.describeAction(
    game.view((await matchOf(page, game)).state, move.player),
    move,
  );
  const menu = page.getByRole('combobox').filter({ hasText: label });
  if ((await menu.count()) > 0) await menu.selectOption({ label });
  return button(page, label);
}

/** Makes one move from the controls: `wanted`, or else any. Gives false at the end. */
async function playTurn(page, game, picture, wanted) {
  await page
    .getByText(/^Your turn/)
    .or(result(page))
    .first()
    .waitFor();
  if (await result(page).isVisible()) return false;
  const ownActions = async () =>
    (await matchOf(page, game)).actions.filter(({ player }) => player === game.players[0]).length;
  const before = await ownActions();
  const move = await (wanted ? thisMove(page, game, wanted) : anyMove(page));
  await assertMovesOnScreen(page, game);
  await assertNoSecrets(page, game);
  if (picture) await look(page, picture);
  await settled(page);
  await move.click();
  await expect.poll(ownActions, patiently).toBe(before + 1);
  return true;
}

for (const game of exampleGames) {
  check(
    `${game.name} is dealt from the menu, and played from its controls`,
    async (page) => {
      await page.locator(`[name=game][value="${game.id}"]`).check();
      await button(page, 'Deal').click();
      assert.ok(await playTurn(page, game, `plain-${game.id}-dealt`));
    },
    ['laptop'],
  );

  check(
    `${game.name} is played to its result`,
    async (page) => {
      const { save, next } = lateGame(game, 1);
      await load(page, save);
      const isPatience = game.players.length === 1;
      if (!isPatience) await page.getByLabel('Fast bots').check();
      // Any other move of a patience could put its end off for long.
      assert.ok(await playTurn(page, game, `plain-${game.id}-late`, isPatience ? next : undefined));
      while (await playTurn(page, game));
      const outcome = game.outcome((await matchOf(page, game)).state);
      await see(page, game.describeOutcome(outcome));
      for (const [player, score] of Object.entries(outcome.scores ?? {})) {
        await page
          .getByRole('region', { name: `Seat of ${presentationOf(game).labels.players[player]}` })
          .getByText(`Score ${score}`)
          .waitFor();
      }
      assert.equal(await page.locator('.plain .pick, .plain .choices button').count(), 0);
      await look(page, `plain-${game.id}-over`);
    },
    ['phone'],
  );
}

check(
  'Spades bars a card that does not follow suit, and shows a trick that was swept up',
  async (page) => {
    const bids = spades.players.map((player) => ({ type: 'bid', player, tricks: 3 }));
    // Each has one suit, but north and west have exchanged their aces.
    const deck = fullDeck.map((card) => ({ AS: 'AC', AC: 'AS' })[card] ?? card);
    const plays = ['AC', '2H', '2D'].map((card, seat) => ({
      type: 'play',
      player: spades.players[seat],
      card,
    }));
    await load(page, stackedSave(spades, deck.join(' '), [...bids, ...plays]));
    await pick(button(page, 'ace of spades'));
    await see(page, 'Follow clubs');
    assert.equal(await moves(page).count(), 0);
    await pick(button(page, '2 of clubs'));
    await assertMovesOnScreen(page);
    await look(page, 'plain-spades-trick');
    await button(page, 'Play 2♣').click();
    const lately = page.getByRole('region', { name: 'Just now' });
    await lately.getByText('Trick won by North').waitFor();
    await lately.getByRole('img', { name: '2 of clubs' }).waitFor();
    await look(page, 'plain-spades-swept');
  },
);

check('several cards are picked, and menus share them between two fields', async (page) => {
  await load(
    page,
    stackedSave(escape, '5H 4S 2C 3D 3C 4D 4C 5D 5C 6D 7H 8S 3H 2H QS 9D KD 9C 6C 8C'),
  );
  for (const card of ['7 of hearts', 'king of diamonds', 'queen of spades', '3 of hearts']) {
    await pick(button(page, card));
  }
  await see(page, 'No move adds this card');
  await page.getByRole('combobox', { name: 'Own' }).selectOption('7♥, K♦');
  await assertMovesOnScreen(page);
  await look(page, 'plain-menus');
  await moves(page).click();
  await expect
    .poll(async () => (await matchOf(page, escape)).actions, patiently)
    .toContainEqual({
      type: 'commit',
      player: 'agent',
      round: 1,
      own: ['7H', 'KD'],
      against: ['QS'],
    });
});

check('a hint picks its card, and the keyboard can pick another', async (page) => {
  await load(page, lateGame(goofspiel, 13).save);
  await button(page, 'Hint').click();
  await page.locator('.pick[aria-pressed=true]').waitFor();
  await see(page, /^Points at stake \d+$/);
  const other = page.locator('.pick[aria-pressed=false]').first();
  const name = await other.getByRole('img').getAttribute('aria-label');
  await byKeyboard(page, other);
  await byKeyboard(page, moves(page));
  await page.getByRole('group', { name: 'Spent, 1 card' }).getByRole('img', { name }).waitFor();
});

check('a long pile opens to show every card', async (page) => {
  const draws = Array(9).fill({ type: 'draw', player: 'golfer' });
  await load(page, stackedSave(golf, 'AS', draws));
  const waste = page.getByRole('group', { name: 'Waste, 10 cards' });
  await waste.waitFor();
  assert.equal(await waste.getByRole('img').count(), 5);
  await waste.getByRole('button').click();
  await waste.getByRole('img').nth(9).waitFor();
  await look(page, 'plain-open-pile');
});
