// The rows of the benchmark. Each has a count of deals for the quick levels, and one for `hard`.
import { classics } from '../../../dist/games.js';
import { blackjack } from '../../../dist/games/blackjack.js';
import { numberedDeal } from '../../../dist/games/freecell.js';
import { holdem } from '../../../dist/games/holdem.js';
import { crisisIn4D, spaceStationEscape } from '../../../dist/index.js';
import { against, contracts, levels } from './measures.js';
import { caller, premiumOnly, raiser } from './poker-rivals.js';
import { ginRival, heartsRival, spadesRival } from './released-rivals.js';

/** The prefix of the seeds that nothing is tuned on. */
export const heldOut = 'bench/';

const classic = (id) => classics.find((game) => game.id === id);
const rowIn = (unit) => (game, quickDeals, deals, more) => ({
  measure: levels,
  game,
  unit,
  quickDeals,
  deals,
  ...more,
});
const [points, wins] = [rowIn('points'), rowIn('wins, %')];

const released = (game, rival, quickDeals, deals) =>
  points(game, quickDeals, deals, {
    measure: against,
    rival,
    title: `${game.name}, against the rules of thumb of b105342`,
  });
const headsUp = (who, rival, quickDeals, deals) =>
  points(holdem(2), quickDeals, deals, {
    measure: against,
    rival,
    title: `Hold'em for 2, against a player who ${who}`,
  });

export const rows = {
  crisis: wins(crisisIn4D, 500, 100),
  escape: wins(spaceStationEscape, 1000, 100),
  spades: points(classic('spades'), 200, 20),
  hearts: points(classic('hearts'), 100, 20),
  euchre: points(classic('euchre'), 400, 40),
  'oh-hell': points(classic('oh-hell-4'), 100, 20),
  bridge: points(classic('bridge'), 200, 20),
  'gin-rummy': points(classic('gin-rummy'), 100, 20),
  cribbage: points(classic('cribbage'), 400, 60),
  holdem: points(classic('holdem-4'), 1000, 100),
  blackjack: points(blackjack(1), 5000, 200),
  president: points(classic('president-4'), 100, 10),
  durak: wins(classic('durak-2'), 200, 20),
  cheat: wins(classic('cheat-4'), 50, 5),
  'crazy-eights': wins(classic('crazy-eights-4'), 200, 20),
  'go-fish': wins(classic('go-fish-3'), 100, 10),
  cabo: points(classic('cabo-3'), 100, 20),
  goofspiel: wins(classic('goofspiel'), 400, 40),
  klondike: wins(classic('klondike'), 400, 60, {
    title: 'Klondike, drawing three',
    rules: { draw: 3 },
  }),
  spider: wins(classic('spider'), 100, 20, { title: 'Spider, one suit', rules: { suits: 1 } }),
  golf: points(classic('golf'), 400, 40),
  freecell: wins(classic('freecell'), 100, 100, {
    title: 'FreeCell, numbered deals',
    // The first thousand are held out with the seeds.
    deckOf: (number, seed) => numberedDeal(number + (seed === heldOut ? 1 : 1001)),
  }),
  'hearts-rival': released(classic('hearts'), heartsRival, 200, 30),
  'spades-rival': released(classic('spades'), spadesRival, 400, 30),
  'gin-rival': released(classic('gin-rummy'), ginRival, 400, 60),
  'bridge-contracts': points(classic('bridge'), 400, 20, { measure: contracts }),
  'holdem-caller': headsUp('always calls', caller, 2000, 100),
  'holdem-raiser': headsUp('always raises', raiser, 2000, 100),
  'holdem-premium': headsUp('plays only premium hands', premiumOnly, 2000, 100),
};
