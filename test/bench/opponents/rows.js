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
  crisis: wins(crisisIn4D, 1000, 2000),
  escape: wins(spaceStationEscape, 2000, 2000),
  spades: points(classic('spades'), 300, 60),
  hearts: points(classic('hearts'), 150, 24),
  euchre: points(classic('euchre'), 1200, 400),
  'oh-hell': points(classic('oh-hell-4'), 200, 40),
  bridge: points(classic('bridge'), 150, 35),
  'gin-rummy': points(classic('gin-rummy'), 120, 25),
  cribbage: points(classic('cribbage'), 200, 150),
  holdem: points(classic('holdem-4'), 3000, 80),
  blackjack: points(blackjack(1), 40_000, 300),
  president: points(classic('president-4'), 60, 10),
  durak: wins(classic('durak-2'), 200, 45),
  cheat: wins(classic('cheat-4'), 120, 12),
  'crazy-eights': wins(classic('crazy-eights-4'), 700, 22),
  'go-fish': wins(classic('go-fish-3'), 800, 10),
  cabo: points(classic('cabo-3'), 80, 16),
  goofspiel: wins(classic('goofspiel'), 200, 25),
  klondike: wins(classic('klondike'), 500, 60, {
    title: 'Klondike, drawing three',
    rules: { draw: 3 },
  }),
  spider: wins(classic('spider'), 500, 40, { title: 'Spider, one suit', rules: { suits: 1 } }),
  golf: points(classic('golf'), 200, 70),
  freecell: wins(classic('freecell'), 100, 100, {
    title: 'FreeCell, numbered deals',
    // The first thousand are held out with the seeds.
    deckOf: (number, seed) => numberedDeal(number + (seed === heldOut ? 1 : 1001)),
  }),
  'hearts-rival': released(classic('hearts'), heartsRival, 200, 30),
  'spades-rival': released(classic('spades'), spadesRival, 300, 60),
  'gin-rival': released(classic('gin-rummy'), ginRival, 1000, 50),
  'bridge-contracts': points(classic('bridge'), 400, 25, { measure: contracts }),
  'holdem-caller': headsUp('always calls', caller, 2000, 200),
  'holdem-raiser': headsUp('always raises', raiser, 2000, 200),
  'holdem-premium': headsUp('plays only premium hands', premiumOnly, 2000, 1000),
};
