/**
 * All the classic games, for a menu. An app that needs only some imports each from its own entry,
 * such as `standard-deck-rules/games/hearts`, and bundles no other.
 *
 * @module standard-deck-rules/games
 */

import type { Game } from 'standard-deck-rules';
import { cabo } from 'standard-deck-rules/games/cabo';
import { crazyEights } from 'standard-deck-rules/games/crazy-eights';
import { euchre } from 'standard-deck-rules/games/euchre';
import { ginRummy } from 'standard-deck-rules/games/gin-rummy';
import { goFish } from 'standard-deck-rules/games/go-fish';
import { golf } from 'standard-deck-rules/games/golf';
import { goofspiel } from 'standard-deck-rules/games/goofspiel';
import { hearts } from 'standard-deck-rules/games/hearts';
import { holdem } from 'standard-deck-rules/games/holdem';
import { klondike } from 'standard-deck-rules/games/klondike';
import { spades } from 'standard-deck-rules/games/spades';
import { spider } from 'standard-deck-rules/games/spider';

/**
 * Every classic game, at a usual size of table where it has a choice.
 *
 * @category Classics
 */
export const classics: readonly Game[] = [
  spades,
  hearts,
  euchre,
  ginRummy,
  holdem(4),
  crazyEights(4),
  goFish(3),
  cabo(3),
  goofspiel,
  klondike,
  spider,
  golf,
];

/**
 * A classic game that is a function of the player count.
 *
 * @category Classics
 */
export interface SizedClassic {
  /** The player counts that it is for, from the least. */
  readonly counts: readonly number[];
  /** The game for one of the `counts`. Its id ends in that count, as in `holdem-6`. */
  make(count: number): Game;
}

/**
 * The classics that have a choice of player counts, by the names of their entries.
 *
 * @category Classics
 */
export const sizedClassics: Readonly<Record<string, SizedClassic>> = {
  holdem: { make: holdem, counts: [2, 3, 4, 5, 6] },
  'crazy-eights': { make: crazyEights, counts: [2, 3, 4, 5, 6, 7] },
  'go-fish': { make: goFish, counts: [2, 3, 4, 5] },
  cabo: { make: cabo, counts: [2, 3, 4] },
};
