/**
 * All the classic games, for a menu. An app that needs only some imports each from its own entry,
 * such as `standard-deck-rules/games/hearts`, and bundles no other.
 *
 * @module standard-deck-rules/games
 */

import type { Game } from 'standard-deck-rules';
import { blackjack } from 'standard-deck-rules/games/blackjack';
import { bridge } from 'standard-deck-rules/games/bridge';
import { cabo } from 'standard-deck-rules/games/cabo';
import { cheat } from 'standard-deck-rules/games/cheat';
import { crazyEights } from 'standard-deck-rules/games/crazy-eights';
import { cribbage } from 'standard-deck-rules/games/cribbage';
import { durak } from 'standard-deck-rules/games/durak';
import { euchre } from 'standard-deck-rules/games/euchre';
import { freecell } from 'standard-deck-rules/games/freecell';
import { ginRummy } from 'standard-deck-rules/games/gin-rummy';
import { goFish } from 'standard-deck-rules/games/go-fish';
import { golf } from 'standard-deck-rules/games/golf';
import { goofspiel } from 'standard-deck-rules/games/goofspiel';
import { hearts } from 'standard-deck-rules/games/hearts';
import { holdem } from 'standard-deck-rules/games/holdem';
import { klondike } from 'standard-deck-rules/games/klondike';
import { ohHell } from 'standard-deck-rules/games/oh-hell';
import { president } from 'standard-deck-rules/games/president';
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
  ohHell(4),
  bridge,
  ginRummy,
  cribbage,
  holdem(4),
  blackjack(2),
  president(4),
  durak(2),
  cheat(4),
  crazyEights(4),
  goFish(3),
  cabo(3),
  goofspiel,
  klondike,
  spider,
  golf,
  freecell,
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
  'oh-hell': { make: ohHell, counts: [3, 4, 5, 6, 7] },
  holdem: { make: holdem, counts: [2, 3, 4, 5, 6, 7, 8, 9, 10] },
  blackjack: { make: blackjack, counts: [1, 2, 3, 4, 5, 6, 7] },
  president: { make: president, counts: [3, 4, 5, 6, 7] },
  durak: { make: durak, counts: [2, 3, 4, 5, 6] },
  cheat: { make: cheat, counts: [3, 4, 5, 6, 7] },
  'crazy-eights': { make: crazyEights, counts: [2, 3, 4, 5, 6, 7] },
  'go-fish': { make: goFish, counts: [2, 3, 4, 5] },
  cabo: { make: cabo, counts: [2, 3, 4] },
};
