import { fullDeck } from 'standard-deck-rules';
import { describeEvents, formatView, parseMove } from 'standard-deck-rules/text';
import { expect, test } from 'vitest';
import { wide } from '../support/wide-game';

const start = wide.setup({ deck: fullDeck });
const view = wide.view(start, 'ann');
const printed = (state, viewer) => formatView(wide, wide.view(state, viewer)).replace(/\s+/g, ' ');
const lay = { type: 'lay', player: 'ann', cards: ['2S', '9S', 'QH'] };

test('a board gives the whole range of each open move, and none of its samples', () => {
  const [, cards] = /Your moves: pass, raise 200 to 18000000, lay any 1 to 4 of (.*)$/.exec(
    printed(start, 'ann'),
  );
  expect(cards.split(' ').sort()).toEqual(fullDeck.slice(0, 26).sort());
  expect(printed(start, 'ben')).not.toContain('Your moves');
});

test.for(['raise 12,345', 'Bet 12345', 'bet 12,345.'])('%s is a move, though unlisted', (text) => {
  expect(parseMove(wide, view, text)).toEqual({ type: 'raise', player: 'ann', to: 12_345 });
});

test.for(['bet 12 345', 'bet 1234,5', 'bet 199', 'bet 300?'])('%s is no move', (text) => {
  expect(() => parseMove(wide, view, text)).toThrow('is not a move');
});

test('any cards can be laid, and what they score shows before the round ends', () => {
  expect(parseMove(wide, view, 'lay qh 2s 9s')).toEqual(lay);
  expect(describeEvents(wide, wide.events(start, lay, 'ben'))).toContain('Ann scores 3');
  expect(printed(start, 'ben')).not.toContain('Scores');
  expect(printed(wide.reducer(start, lay), 'ben')).toContain('Scores: Ann 3, Ben 0');
});
