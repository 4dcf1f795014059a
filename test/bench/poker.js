// Poker's evaluator against `phe`, on the same random hands, each in its own spelling of strings.
import phe from 'phe';
import evaluate5 from 'phe/lib/evaluator5.js';
import evaluate7 from 'phe/lib/evaluator7.js';
import { handValue, holdem } from '../../dist/games/holdem.js';
import { createRandom } from '../../dist/index.js';
import { cpuMilliseconds, median, spread } from './figures.js';

const handCount = 100_000;
const passes = 3;
const runs = 15;

/** The fastest way that we know to give `phe` strings: no list of codes, and no check of a card. */
function pheByHand() {
  const codes = new Uint8Array(128);
  for (const [letter, code] of Object.entries({ ...phe.rankCodes, ...phe.suitCodes }))
    codes[letter.charCodeAt(0)] = code;
  const code = (card) => codes[card.charCodeAt(0)] | codes[card.charCodeAt(1)];
  // prettier-ignore
  return (h) => h.length === 5
    ? evaluate5(code(h[0]), code(h[1]), code(h[2]), code(h[3]), code(h[4]))
    : evaluate7(code(h[0]), code(h[1]), code(h[2]), code(h[3]), code(h[4]), code(h[5]), code(h[6]));
}

/** The two must put all the hands in one order, with the same ties. Lower is better in `phe`. */
function checkAgreement(ours, theirs) {
  const pairs = ours.map((value, at) => [value, theirs[at]]).sort(([a], [b]) => a - b);
  for (let at = 1; at < pairs.length; at++) {
    const [[a, x], [b, y]] = [pairs[at - 1], pairs[at]];
    if (Math.sign(b - a) !== Math.sign(x - y)) throw new Error('handValue and phe disagree');
  }
}

export function poker() {
  const [game, random, byHand] = [holdem(2), createRandom(1), pheByHand()];
  const spelt = Object.fromEntries(
    game
      .shuffle(random)
      .map((card) => [card, card[0].replace('1', 'T') + card.at(-1).toLowerCase()]),
  );
  const decks = Array.from({ length: handCount }, () => game.shuffle(random).slice(0, 7));
  console.log('\nMillions of poker hands a second of CPU time, and the ratio of ours to each');
  for (const size of [7, 5]) {
    const ours = decks.map((deck) => deck.slice(0, size));
    const theirs = ours.map((hand) => hand.map((card) => spelt[card]));
    const entrants = [
      ['handValue', handValue, ours],
      ['phe, evaluateCardsFast', phe.evaluateCardsFast, theirs],
      ['phe, its inner evaluator', byHand, theirs],
    ];
    for (const [, evaluate] of entrants.slice(1))
      checkAgreement(ours.map(handValue), theirs.map(evaluate));
    const rates = entrants.map(() => []);
    const values = new Int32Array(handCount);
    for (let run = 0; run < runs; run++) {
      entrants.forEach(([, evaluate, hands], entrant) => {
        const time = cpuMilliseconds(() => {
          for (let pass = 0; pass < passes; pass++)
            for (let at = 0; at < handCount; at++) values[at] = evaluate(hands[at]);
        });
        rates[entrant].push((passes * handCount) / time / 1000);
      });
    }
    entrants.forEach(([name], entrant) => {
      const ratio = median(rates[0].map((rate, run) => rate / rates[entrant][run]));
      console.log(`${size} cards, ${name}: ${spread(rates[entrant], 1)}, ${ratio.toFixed(2)}×`);
    });
  }
}
