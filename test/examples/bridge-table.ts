import { bridge } from '../../src/classics/bridge';
import { after, cards } from './table';

const strains = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades', NT: 'notrump' };
const others = { P: 'pass', X: 'double', XX: 'redouble' };
export const calls = (text) =>
  cards(text).map((word) =>
    word in others
      ? { type: others[word] }
      : { type: 'bid', level: Number(word[0]), strain: strains[word.slice(1)] },
  );

/** A hand as players write it: spades, hearts, diamonds and clubs, with T for the ten. */
const handOf = (text) =>
  text.split('.').flatMap((ranks, n) => [...ranks].map((r) => r.replace('T', '10') + 'SHDC'[n]));
export const deal = 'AKQ32.K32.Q32.32 JT9.QJT.JT98.QJT 8765.A54.AK4.K54 4.9876.765.A9876';
export function at(auction, rules = {}, written = deal) {
  const hands = cards(written).map(handOf);
  const deck = hands[0].flatMap((_, n) => hands.map((hand) => hand[n]));
  return after(bridge, bridge.setup({ deck, rules }), calls(auction));
}
