import * as v from 'valibot';
import { readCommonView } from '../core/common-view';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { parseView } from '../core/parse-view';
import type { GameTypes, GameView } from '../core/types';
import { isRulesError } from '../input/rules-error';
import { oneOf, text, wholeNumber } from '../input/schema';

export interface ReadView {
  readonly view: GameView;
  /** The same position as the library's game beneath would show it, if that can read the view. */
  readonly original: GameView | undefined;
}

/** Validates a view of any game, so that nothing that prints or parses meets a bad one. */
export function readView(game: Game, value: unknown): ReadView {
  const { isDirect, internals } = engineOf(game);
  if (isDirect) {
    const view = parseView(game, value);
    return { view, original: view };
  }
  const player = oneOf(game.players);
  const view = readCommonView(game.players, value, {
    rules: v.object({}),
    outcome: v.nullable(v.object({ winners: v.array(player), reason: text() })),
    stackSize: wholeNumber(0),
    legalMoves: v.array(v.object({ type: text(), player })),
  });
  try {
    return { view, original: internals?.gate.admitView(value) };
  } catch (error) {
    // A copy with views of its own is printed like a game written by hand.
    if (!isRulesError(error) || game.view === internals?.game.view) throw error;
    return { view, original: undefined };
  }
}
