import { createGame } from '../../core/create-game';
import type { Game } from '../../core/game';
import type { Rulebook } from '../../core/rulebook';
import { apply, playOut } from './apply';
import { checkTable } from './check-table';
import { activePlayers, moves, readAction, refusal } from './moves';
import { schemas } from './schemas';
import { endings } from './scoring';
import { deal, defaultRules, shuffle } from './setup';
import { copy, type EscapeTable, players } from './table';
import type { EscapeTypes } from './types';
import { piles, preview, sample, view } from './view';
import { actionKey, describeAction, describeEvent, describeOutcome } from './words';

const rulebook: Rulebook<EscapeTypes, EscapeTable> = {
  id: 'space-station-escape',
  builtIn: 'space-station-escape',
  name: 'Space Station Escape',
  players,
  defaultRules,
  endings,
  dealing: { shuffle, deal },
  play: { activePlayers, moves, refusal, apply, playOut },
  sight: { piles, view, sample, preview },
  storage: { schemas, checkTable, copy },
  words: { readAction, actionKey, describeAction, describeEvent, describeOutcome },
};

/**
 * Space Station Escape: an agent and a scientist race past five obstacles each to the only escape
 * pod, committing their cards in secret. A game lasts at most 10 actions.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 *
 * let state = game.setup({ seed: 42, rules: { refillHands: true } });
 * for (const player of game.activePlayers(state)) {
 *   const own = game.view(state, player).hand.slice(0, 2);
 *   state = game.reducer(state, { type: 'commit', player, round: 1, own, against: [] });
 * }
 * console.log(game.view(state, 'spectator').results);
 * ```
 * @category Space Station Escape
 */
export const spaceStationEscape: Game<EscapeTypes> = /* @__PURE__ */ createGame(rulebook);
