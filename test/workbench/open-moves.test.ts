import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { advanceMatch, fullDeck, startMatch } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { analysisOf } from '../../src/workbench/common/hint';
import { plainKit } from '../../src/workbench/table/page/plain/kit';
import { offersOf } from '../../src/workbench/table/page/plain/offers';
import { reachIn } from '../../src/workbench/table/page/plain/open';
import { createPicker } from '../../src/workbench/table/page/plain/picking';
import { wide } from '../support/wide-game';
import { sitAt } from './terminal/harness';

const start = startMatch(wide, { deck: fullDeck });
// As it comes from a host.
const view = JSON.parse(JSON.stringify(wide.view(start.state, 'ann')));
const picker = createPicker(view.legalMoves, presentationOf(wide).actions, reachIn(wide, view));
const lay = (...cards) => ({ type: 'lay', player: 'ann', cards });
const raise = (to) => ({ type: 'raise', player: 'ann', to });
const laysOf = (picked) => picker.movesFor(picked).filter(({ type }) => type === 'lay');

test('any one to four cards of the hand can be picked at the table', () => {
  expect(picker.named).toEqual(new Set(fullDeck.slice(0, 26)));
  for (const card of view.hand) expect(laysOf([card])).toEqual([lay(card)]);
  expect(picker.partnersOf(['QH', '2S', '9S']).size).toBe(23);
  expect(laysOf(['QH', '2S', '9S', '3H'])).toEqual([lay('2S', '9S', '3H', 'QH')]);
  expect(picker.partnersOf(['QH', '2S', '9S', '3H']).size).toBe(0);
  expect(laysOf([])).toEqual([]);
});

test('any amount of a range can be set at the table, and no other', () => {
  const offerFor = (draft) =>
    offersOf(wide, view, picker.movesFor([]), draft).find(({ key }) => key === 'raise');
  const [{ amount }] = offerFor(null).menus;
  expect(amount).toMatchObject({ least: 200, most: 18_000_000, value: 200 });
  expect([199, 200.5, NaN, 18_000_001].map(amount.moveFor)).toEqual([null, null, null, null]);
  expect(offerFor(amount.moveFor(12_345))).toMatchObject({
    move: raise(12_345),
    label: 'Bet 12345',
  });
  expect(offerFor(raise(199)).move).toEqual(raise(200));
});

test('the table shows what has been scored within a round', () => {
  const { state } = advanceMatch(wide, start, lay('2S', '9S'));
  const props = { view: wide.view(state, 'ben'), events: [], over: false, draft: null };
  const page = renderToStaticMarkup(createElement(plainKit(wide).Board, props));
  expect(page.match(/(?<=Score<\/dt> <dd>)\d+/g).sort()).toEqual(['0', '2']);
});

test('a review can try a move that was not listed', () => {
  const analysis = analysisOf(wide, view, [raise(12_345)]);
  analysis.step(1);
  expect(analysis.moves()).toMatchObject([{ action: raise(12_345), games: 1 }]);
});

test('the terminal lists the ranges, and takes any move in them', async () => {
  const { all, match } = await sitAt(wide, start, 'ann', ['moves', 'raise 12345']);
  expect(all).toMatch(
    /You can type:\n +raise any number from 200 to 18000000\n +lay any 1 to 4 of/,
  );
  expect(match.actions[0]).toEqual(raise(12_345));
});

test('the terminal gives a range that is listed whole in one line too', async () => {
  const match = advanceMatch(wide, start, raise(200));
  const { all } = await sitAt(wide, match, 'ben', ['moves']);
  expect(all).toMatch(/^ +lay any 1 to 4 of AD 2D 3D 4D 5D 6D$/m);
});
