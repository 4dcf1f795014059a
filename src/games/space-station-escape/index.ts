import { defineGame } from '../../core/define-game';
import type { Game } from '../../core/game';
import { rulebook } from './rulebook';
import type { EscapeTypes } from './types';

/**
 * Space Station Escape: an agent and a scientist race past five obstacles each to the only escape
 * pod, committing their cards in secret. A game lasts at most 10 actions.
 *
 * @category Space Station Escape
 */
export const spaceStationEscape: Game<EscapeTypes> = /* @__PURE__ */ defineGame(rulebook);
