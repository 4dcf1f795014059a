import { describe, expect, it } from 'vitest';
import { formatCard, fullDeck, loadMatch, rankOf, suitOf } from '../../src';
import { checkGame } from '../../src/testing';
import { failureOf } from './failure-of';
import { isHeart, laying, layingWith, plays, redealing } from './sample-games';

const over = { reason: 'empty-hands', winners: [] };
const lawful = layingWith();
const total = (pile) => pile.reduce((sum, card) => sum + rankOf(card), 0);
const inParts = (card) => ({ rank: rankOf(card), suit: suitOf(card) });
const dealing = (then) => layingWith({ deal: (table) => (laying.deal(table), then(table)) });
const endingAtOnce = (finish) => layingWith({ apply: finish });
const guessing = (onGuess) =>
  layingWith({
    data: { turn: 'north', count: 0 },
    moves: () => plays(fullDeck),
    apply(table, { card }) {
      onGuess(table, card);
      if (++table.data.count === 8) table.end(over);
    },
  });

describe('by default, a law is broken by', () => {
  it.each([
    [
      'a hand that is announced as ranks and suits',
      layingWith({
        before: ({ announce, players }) =>
          announce({ type: 'hand', cards: players.south.hand.map(inParts) }),
      }),
      /in south's hand leaks to \w+ through cards\.\d\.\w+ of the event "hand", in north's "play"/,
    ],
    [
      'the same in the deal',
      dealing(({ announce, players }) =>
        announce({ type: 'hand', cards: players.south.hand.map(inParts) }),
      ),
      /in south's hand leaks .* of the event "hand", in the deal/,
    ],
    [
      "the stack's order as numbers",
      dealing(({ data, stack }) => (data.order = stack.map((card) => fullDeck.indexOf(card)))),
      /the stack leaks .* data\.order/,
    ],
    [
      'the colour of a card that is laid face down',
      layingWith({
        apply({ move, piles, data, end }, { card }) {
          move(card, piles.pit);
          data.isHeart = isHeart(card);
          if (piles.pit.length === 3) end(over);
        },
      }),
      /in north's hand leaks .* data\.isHeart/,
    ],
    [
      'whether a pile has few hearts, which one swap seldom changes',
      dealing(({ data, piles, draw }) => {
        draw(piles.pit, 20);
        data.isPoor = piles.pit.filter(isHeart).length < 3;
      }),
      /data\.isPoor/,
    ],
    [
      "a round's scores",
      endingAtOnce(({ endRound, end, players }) => {
        endRound({ north: 0, south: total(players.south.hand) });
        end(over);
      }),
      /in south's hand leaks .* scores\.south of the event "round-ended"/,
    ],
    [
      'the winners',
      endingAtOnce(({ end, stack }) =>
        end({ ...over, winners: isHeart(stack.at(-1)) ? ['north'] : ['south'] }),
      ),
      /on top of the stack leaks .* outcome\.winners\.0 of the event "game-over"/,
    ],
    [
      'data that is written as the game ends',
      endingAtOnce(
        ({ data, end, players }) => ((data.points = total(players.south.hand)), end(over)),
      ),
      /data\.points/,
    ],
    [
      'an end that a hidden card puts off',
      layingWith({
        apply(table, action) {
          if (rankOf(table.stack.at(-1)) < 5) table.end(over);
          else laying.apply(table, action);
        },
      }),
      /on top of the stack leaks .* which events happen/,
    ],
    [
      'a loop over unseen cards in a known order',
      layingWith({
        before({ piles, draw, move, stack, shuffle }) {
          if (piles.pile.length !== 2) return;
          draw(piles.pit, 10);
          const unseen = fullDeck.filter((card) => [...stack, ...piles.pit].includes(card));
          for (const card of unseen) move(card, stack);
          shuffle(stack);
        },
      }),
      /of the event "card-moved"/,
    ],
    [
      'the rank of a card that was in sight until it was shuffled',
      redealing(({ data, stack }) => (data.next = rankOf(stack.at(-1)))),
      /data\.next/,
    ],
    [
      'the answer to a guess whose card only the guesser knows',
      guessing(({ data, players }, card) => (data.isRight = players.south.hand.includes(card))),
      /leaks to north through data\.isRight/,
    ],
    [
      'a waiting action',
      layingWith({
        activePlayers: () => ['north', 'south'],
        apply({ data, move, piles, end }, ...actions) {
          for (const { card } of actions) move(card, piles.pit);
          data.rank = rankOf(actions[0].card);
          end(over);
        },
      }),
      /in north's hand leaks .* data\.rank, in north's "play"/,
    ],
    [
      'an event that a spread copy adds',
      {
        ...lawful,
        events: (state, ...rest) => [
          ...lawful.events(state, ...rest),
          { type: 'hint', ...inParts(state.stack.at(-1)) },
        ],
      },
      /on top of the stack leaks .* of the event "hint"/,
    ],
    [
      'a leak in a move that is also a tell',
      layingWith({
        moves({ players }, player) {
          const { hand } = players[player];
          return plays(hand.some(isHeart) ? hand.filter(isHeart) : hand);
        },
        before: ({ data, stack, piles }) =>
          piles.pile.length === 8 && (data.rank = rankOf(stack.at(-1))),
      }),
      /data\.rank/,
    ],
  ])('%s', (_, game, words) => {
    const { law, message } = failureOf(game);
    expect(law, message).toBe('no-unseen-card-leaks');
    expect(message).toMatch(words);
    expect(message).toContain('table.reveal');
  });
});

it.each([0, 1, 2, 3])("a hole card's rank is put down to that card, with seed %i", (seed) => {
  const game = dealing(({ draw, piles, data }) => {
    draw(piles.pit);
    data.hole = rankOf(piles.pit[0]);
  });
  const { fault, save, viewer } = failureOf(game, { seed, runs: 1 });
  const [hole] = loadMatch(game, save).state.piles.pit;
  expect(fault).toContain(
    `${formatCard(hole)} in the pit leaks to ${viewer} through data.hole, in the deal: they get ${rankOf(hole)},`,
  );
});

it('a leak is given to onBroken once, and is no tell', () => {
  const laws = [];
  const game = layingWith({ before: ({ data, stack }) => (data.rank = rankOf(stack.at(-1))) });
  const { tells } = checkGame(game, { runs: 3, onBroken: ({ law }) => laws.push(law) });
  expect([laws, tells]).toEqual([['no-unseen-card-leaks'], []]);
});

describe('nothing leaks from', () => {
  it.each([
    [
      'scores of hands that are shown',
      endingAtOnce(({ reveal, endRound, end, players }) => {
        reveal(players.south.hand);
        endRound({ north: 0, south: total(players.south.hand) });
        end(over);
      }),
    ],
    [
      'an answer to a guess that is declared',
      guessing(({ data, players: { south }, reveal, lacks }, card) => {
        data.isRight = south.hand.includes(card);
        if (data.isRight) reveal(card);
        else lacks(south.hand, [card]);
      }),
    ],
    [
      'the sum of a pile whose cards are known, though not their order',
      redealing(({ data, stack }) => (data.sum = total(stack))),
    ],
  ])('%s', (_, game) => {
    expect(checkGame(game, { runs: 6, strict: true }).tells).toEqual([]);
  });
});
