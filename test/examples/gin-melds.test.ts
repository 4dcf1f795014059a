import { createRandom, rankOf, suitOf } from 'standard-deck-rules';
import { expect, test } from 'vitest';
import { deadwood, ginRummy as game } from '../../src/classics/gin-rummy';
import { after, cards, stacked } from './table';

/** What Ann gains when she knocks with these ten cards. */
function gainOf(knocker, defender) {
  const [upcard, ...kept] = knocker;
  const state = game.setup({ deck: stacked([...kept, 'KS', ...defender, upcard].join(' ')) });
  const last = after(game, state, [{ type: 'take' }, { type: 'knock', card: 'KS' }]);
  return last.totals.ann - last.totals.ben;
}

const pointsOf = (hand) => hand.reduce((sum, card) => sum + Math.min(rankOf(card), 10), 0);
const without = (hand, gone) => hand.filter((card) => !gone.includes(card));
const subsetsOf = (hand) =>
  hand.reduce((all, card) => all.flatMap((some) => [some, [...some, card]]), [[]]);

function isMeld(some) {
  if (some.length < 3) return false;
  const ranks = some.map(rankOf);
  const span = Math.max(...ranks) - Math.min(...ranks);
  return span === 0 || (span === some.length - 1 && new Set(some.map(suitOf)).size === 1);
}

/** Every way to meld some of a hand. */
function meldingsOf(hand, melds = subsetsOf(hand).filter(isMeld)) {
  const ways = melds.flatMap((meld, at) => {
    const later = melds.slice(at + 1).filter((other) => !other.some((card) => meld.includes(card)));
    return meldingsOf(hand, later).map((way) => [meld, ...way]);
  });
  return [[], ...ways];
}

/** The least that is left of some cards, laid off one at a time in every order. */
function leftAfterLayOffs(loose, melds) {
  const tries = loose.flatMap((card) =>
    melds
      .filter((meld) => isMeld([...meld, card]))
      .map((meld) =>
        leftAfterLayOffs(without(loose, [card]), [...without(melds, [meld]), [...meld, card]]),
      ),
  );
  return Math.min(pointsOf(loose), ...tries);
}

/** The knocker's gain by each melding that leaves the least deadwood. */
function gainsOf(knocker, defender) {
  const left = (way) => pointsOf(without(knocker, way.flat()));
  const ways = meldingsOf(knocker);
  const own = Math.min(...ways.map(left));
  const answers = meldingsOf(defender).map((way) => without(defender, way.flat()));
  return ways
    .filter((way) => left(way) === own)
    .map((way) => Math.min(...answers.map((loose) => leftAfterLayOffs(loose, own ? way : []))))
    .map((theirs) => (own === 0 ? 25 + theirs : theirs - own - (theirs > own ? 0 : 25)));
}

test('of two equal meldings, the knocker takes the one that lets less be laid off', () => {
  const knocker = cards('AH 4H 2S 2H 4C 4D 2C AC 3D 5D');
  expect(gainOf(knocker, cards('AS 2D 3H 7H 5C 5S 3S 5H 4S 6D'))).toBe(10);
});

test('knocks score as a search of every melding and lay-off does', () => {
  const random = createRandom('melds');
  let [knocks, choices] = [0, 0];
  for (let tries = 0; tries < 20_000 && knocks < 300; tries++) {
    // Few ranks make melds overlap.
    const deck = game.shuffle(random).filter((card) => rankOf(card) <= 6 + (tries % 2));
    const [knocker, defender] = [deck.slice(0, 10), deck.slice(10, 20)];
    if (deadwood(knocker) > 10) continue;
    const gains = gainsOf(knocker, defender);
    expect(gainOf(knocker, defender), deck.join(' ')).toBe(Math.max(...gains));
    knocks++;
    if (new Set(gains).size > 1) choices++;
  }
  expect(choices).toBeGreaterThan(3);
});
