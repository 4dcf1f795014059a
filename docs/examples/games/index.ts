import { cabo } from './cabo.js';
import { crazyEights } from './crazy-eights.js';
import { crisis } from './crisis.js';
import { escape } from './escape.js';
import { euchre } from './euchre.js';
import { ginRummy } from './gin-rummy.js';
import { goFish } from './go-fish.js';
import { golf } from './golf.js';
import { goofspiel } from './goofspiel.js';
import { hearts } from './hearts.js';
import { holdem } from './holdem.js';
import { klondike } from './klondike.js';
import { spades } from './spades.js';
import { spider } from './spider.js';

/** Every example, with one size of table for each that has a choice. */
export const exampleGames = [
  spades,
  crazyEights(4),
  goofspiel,
  golf,
  crisis,
  escape,
  hearts,
  euchre,
  ginRummy,
  holdem(4),
  goFish(3),
  cabo(3),
  klondike,
  spider,
];

/** The examples that are functions of the player count, by their ids without it. */
export const sizedExamples = {
  'crazy-eights': { make: crazyEights, counts: [2, 3, 4, 5, 6, 7] },
  holdem: { make: holdem, counts: [2, 3, 4, 5, 6] },
  'go-fish': { make: goFish, counts: [2, 3, 4, 5] },
  cabo: { make: cabo, counts: [2, 3, 4] },
};
