import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { advanceMatch, fullDeck, startMatch } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { analysisOf } from '../../src/workbench/common/hint';
import { feltKit } from '../../src/workbench/table/page/felt/kit';
import { wide } from '../support/wide-game';
import { sitAt } from './terminal/harness';

const start = startMatch(wide, { deck: fullDeck });
// As it comes from a host.
const view = JSON.parse(JSON.stringify(wide.view(start.state, 'ann')));
const lay = (...cards) => ({ type: 'lay', player: 'ann', cards });
const raise = (to) => ({ type: 'raise', player: 'ann', to });

test('the table shows what has been scored within a round', () => {
  const { state } = advanceMatch(wide, start, lay('2S', '9S'));
  const props = { game: wide, view: wide.view(state, 'ben'), events: [], over: false, draft: null };
  const page = renderToStaticMarkup(createElement(feltKit(wide).Board, props));
  expect(page.match(/(?<=Score <\/span>)\d+/g).sort()).toEqual(['0', '2']);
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
