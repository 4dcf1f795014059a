import { cabo } from '../../../src/classics/cabo';
import { crazyEights } from '../../../src/classics/crazy-eights';
import { crisis } from './crisis.js';
import { escape } from './escape.js';
import { euchre } from '../../../src/classics/euchre';
import { ginRummy } from '../../../src/classics/gin-rummy';
import { goFish } from '../../../src/classics/go-fish';
import { golf } from '../../../src/classics/golf';
import { goofspiel } from '../../../src/classics/goofspiel';
import { hearts } from '../../../src/classics/hearts';
import { holdem } from '../../../src/classics/holdem';
import { klondike } from '../../../src/classics/klondike';
import { spades } from '../../../src/classics/spades';
import { spider } from '../../../src/classics/spider';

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
