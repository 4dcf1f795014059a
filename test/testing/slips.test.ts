// Slips that only plain JavaScript allows, and that play lets pass.
import { expect, it } from 'vitest';
import { checkGame } from '../../src/testing';
import { laying, layingWith } from './sample-games';

const late = (slip) => ({ before: (table) => table.piles.pile.length === 7 && slip(table) });
const dealing = (slip) => ({ deal: (table) => (laying.deal(table), slip(table)) });
const fromTheBottom = ({ stack, draw, piles }) => (
  stack.reverse(),
  draw(piles.pit),
  stack.reverse()
);

it.each([
  ['a card pushed', late(({ players, stack }) => players.north.hand.push(stack.pop()))],
  ['a stack reversed', late(({ stack }) => stack.reverse())],
  ['a stack reversed and put back', late(fromTheBottom)],
  ['a card pushed in the deal', dealing(({ piles, stack }) => piles.pit.push(stack.pop()))],
])('catches %s by hand', (_, members) => {
  expect(() => checkGame(layingWith(members))).toThrow(/"cards-are-conserved".*by hand/);
});

it.each([
  ['a count', dealing(({ draw, piles, rules }) => draw(piles.pit, rules.pitsize))],
  ['a test', late(({ rules }) => rules.pitsize > 3)],
])('catches a misspelt rule in %s', (_, members) => {
  const game = layingWith({ rules: { pitSize: 3 }, ...members });
  expect(() => checkGame(game)).toThrow(/"table-is-not-misused".*"pitsize".*pitSize/);
});

it('catches a count that is undefined, unless a pile follows it', () => {
  const misspelt = late(({ draw, piles, data }) => draw(piles.pit, data.cuont));
  expect(() => checkGame(layingWith(misspelt))).toThrow(/"table-is-not-misused".*undefined/);
  const skipped = late(({ draw, piles, stack, rules }) => {
    draw(piles.pit, undefined, stack);
    return JSON.stringify(rules) + Object.entries({ ...rules }).length;
  });
  expect(checkGame(layingWith(skipped), { runs: 3 }).runs).toBe(3);
});
