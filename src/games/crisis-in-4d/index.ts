import { defineGame } from '../../core/define-game';
import type { Game } from '../../core/game';
import { rulebook } from './rulebook';
import type { CrisisTypes } from './types';

/**
 * Crisis in 4D: three scientists jump between four dimensions and ten days while the multiverse
 * falls in. A game lasts at most 61 actions.
 *
 * @category Crisis in 4D
 */
export const crisisIn4D: Game<CrisisTypes> = /* @__PURE__ */ defineGame(rulebook);
