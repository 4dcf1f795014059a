import { describe, expect, it } from 'vitest';
import { crazyEights } from '../../src/classics/crazy-eights';
import { crisisIn4D as crisis, parseCard, spaceStationEscape as escape } from '../../src';
import { formatMove, parseMove } from '../../src/text';
import { errorOf } from '../support/helpers';
import { HighCard } from '../support/high-card';
import { offering, opening } from './positions';

const eights = crazyEights(2);
const tidied = (game, text) => formatMove(game, parseMove(game, opening(game), text));
const faultOf = (game, text) => errorOf(() => tidied(game, text)).details;
const choosing = (as) => offering({ call: { as } }, [{ type: 'call', as: as[0] }]);

describe('ordinary words that also spell a card', () => {
  it.each([
    [crisis, 'discard a spade', 'discard AS'],
    [crisis, 'Play A Heart', 'play AH'],
    [crisis, '**I play a ♦️.**', 'play AD'],
    [crisis, 'a club', 'play AC'],
    [crisis, 'discard two spades', 'discard 2S'],
    [crisis, 'discard 2 spades', 'discard 2S'],
    [crisis, 'play 0 hearts', 'play 10H'],
    [crisis, 'ha', 'play AH'],
    [crisis, 'Ah...', 'play AH'],
    [escape, '9S and a heart vs KH', '9S AH vs KH'],
    [escape, 'three clubs', '3C'],
    [eights, 'play a diamond', 'play AD'],
  ])('are ambiguous (%#)', (game, text, meaning) => {
    expect(faultOf(game, text)).toEqual({ problem: 'ambiguous', text, meanings: [meaning] });
  });

  it.each([
    ['ace of spades', 'AS'],
    ['a of spades', 'AS'],
    ['A spades', 'AS'],
    ['A ♠', 'AS'],
    ['a♠', 'AS'],
    ['as', 'AS'],
    ['spade a', 'AS'],
    ['ha', 'AH'],
    ['two of spades', '2S'],
    ['2 ♠', '2S'],
    ['7 hearts', '7H'],
  ])('leave %s a card', (text, card) => {
    expect(tidied(crisis, `play ${text}`)).toBe(`play ${card}`);
  });

  it('are no trouble where they are not read as one card', () => {
    const bid = { type: 'bid', level: 2, suit: 'spades' };
    const bridge = offering({ bid: { level: [1, 2], suit: ['spades', 'no trumps'] } }, [bid], {
      deal: (table) => void table.draw(table.players.ann.hand, 13),
    });
    expect(tidied(bridge, 'bid 2 spades')).toBe('bid level 2 suit spades');
    expect(tidied(escape, 'spade a spade 7')).toBe('AS 7S');
    expect(['a spade', 'two hearts', 'ha'].map(parseCard)).toEqual(['AS', '2H', 'AH']);
  });
});

describe('what people and language models put around a move', () => {
  const byHand = new HighCard();
  const key = byHand.actionKey(opening(byHand).legalMoves[0]);

  // prettier-ignore
  it.each([
    '_.', '_!!', '_...', '_;', '_。', '"_"', "'_'", '“_”', '‘_’', '« _ »', '`_`', '```_```',
    '```\n_\n```', '```text\r\n_\r\n```\n', '*_*', '**_**', '***_***', '**`_`**.', '"_."', '"_".',
    '(_)', '[_]', '- _', '> _', '/_', 'Move: _', '**My move:** _', "I'll _.", '\uFEFF_\u200B',
  ])('is taken off: %j', (frame) => {
    for (const [game, move, typed = move] of [
      [crisis, 'play 8D'],
      [crisis, 'pass', 'jack:pass'],
      [escape, '9S 3C vs KH'],
      [eights, 'wild card 8H suit clubs'],
      [choosing(['Low', 'low']), '"call" "low"'],
      [byHand, key],
    ]) {
      expect(tidied(game, frame.replace('_', typed))).toBe(move);
    }
  });

  it.each([
    'wild 8h ♣',
    'wild 8♥️ ♣️',
    'wild 8h c',
    'wild 8h Club',
    '__wild 8h ♧__',
    'wild **8H** `clubs`',
    'Wild the *eight of hearts* (clubs).',
    'wild card: 8H, suit: "clubs"',
    'wild suit=clubs card=8H',
  ])('may be inside it: %s', (text) => {
    expect(tidied(eights, text)).toBe('wild card 8H suit clubs');
  });

  it("stays where it is part of a game's name", () => {
    const game = choosing(['uno', 'uno!', '*uno*']);
    for (const [text, as] of [
      ['call uno.', 'uno'],
      ['call uno!', 'uno!'],
      ['**call uno!**.', 'uno!'],
      ['call *uno*.', '*uno*'],
    ]) {
      expect(parseMove(game, opening(game), text).as).toBe(as);
    }
  });

  it.each([
    [crisis, 'play 8D?'],
    [crisis, '~~play 8D~~'],
    [crisis, "I won't play 8D."],
    [crisis, 'play 8D. play 9D.'],
    [crisis, '`play 8D` or `pass`'],
    [crisis, '**'],
    [choosing(['clubs', 'check']), 'call c'],
    [choosing(['a', 'b', 'c']), 'call ♣'],
  ])('makes no move of anything else (%#)', (game, text) => {
    expect(faultOf(game, text)).toMatchObject({ problem: 'not-a-move', text });
  });
});
