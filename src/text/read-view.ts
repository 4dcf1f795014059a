import * as v from 'valibot';
import { readCommonView } from '../core/common-view';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { parseView } from '../core/parse-view';
import type { GameView } from '../core/types';
import { oneOf, text, wholeNumber } from '../input/schema';

/** Validates a view of any game, so that nothing that prints or parses meets a bad one. */
export function readView(game: Game, value: unknown): GameView {
  if (engineOf(game).internals) return parseView(game, value);
  const player = oneOf(game.players);
  return readCommonView(game.players, value, {
    rules: v.object({}),
    outcome: v.nullable(v.object({ winners: v.array(player), reason: text() })),
    stackSize: wholeNumber(0),
    legalMoves: v.array(v.object({ type: text(), player })),
  });
}
