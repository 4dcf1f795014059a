import { createGame } from '../../core/create-game';
import type { Game } from '../../core/game';
import type { Rulebook } from '../../core/rulebook';
import { apply, deal, playOut } from './apply';
import { checkTable } from './check-table';
import { endings } from './effects';
import { absentMove, activePlayers, moves, readAction, refusal } from './moves';
import { schemas } from './schemas';
import { copy, type CrisisTable, defaultRules, isAlive, players } from './table';
import type { CrisisTypes } from './types';
import { piles, preview, sample, view } from './view';
import { actionKey, describeAction, describeEvent, describeOutcome } from './words';

const rulebook: Rulebook<CrisisTypes, CrisisTable> = {
  id: 'crisis-in-4d',
  builtIn: 'crisis-in-4d',
  name: 'Crisis in 4D',
  players,
  defaultRules,
  endings,
  dealing: { deal },
  play: {
    activePlayers,
    moves,
    refusal,
    apply,
    playOut,
    isOut: (table, player) => !isAlive(table, player),
    absentMove,
  },
  sight: { piles, view, sample, preview },
  storage: { schemas, checkTable, copy },
  words: { readAction, actionKey, describeAction, describeEvent, describeOutcome },
};

/**
 * Crisis in 4D: three scientists jump between four dimensions and ten days while the multiverse
 * falls in. A game lasts at most 61 actions.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 *
 * const state = game.setup({ seed: 42, rules: { daysPass: true } });
 * const view = game.view(state, 'jack');
 * for (const move of view.legalMoves) console.log(game.describeAction(view, move));
 *
 * const next = game.reducer(state, view.legalMoves[0]!);
 * console.log(game.activePlayers(next));
 * ```
 * @category Crisis in 4D
 */
export const crisisIn4D: Game<CrisisTypes> = /* @__PURE__ */ createGame(rulebook);
