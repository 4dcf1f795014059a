import * as v from 'valibot';
import { cards } from '../cards/schemas';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import { parseView } from '../core/parse-view';
import type { GameView } from '../core/types';
import { readWholeJson } from '../input/json';
import { isRulesError } from '../input/rules-error';
import { oneOf, read, text, wholeNumber } from '../input/schema';

export interface ReadView {
  readonly view: GameView;
  /** The same position as the library's game beneath would show it, if that can read the view. */
  readonly original: GameView | undefined;
}

/** Validates a view of any game, so that nothing that prints or parses meets a bad one. */
export function readView(game: Game, value: unknown): ReadView {
  const { isDirect, origin } = engineOf(game);
  if (isDirect) {
    const view = parseView(game, value);
    return { view, original: view };
  }
  const view = readWholeJson(value, 'view') as GameView;
  const player = oneOf(game.players);
  const common = v.object({
    viewer: oneOf([...game.players, 'spectator']),
    rules: v.object({}),
    outcome: v.nullable(v.object({ winners: v.array(player), reason: text() })),
    activePlayers: v.array(player),
    stackSize: wholeNumber(0),
    hand: cards(),
    legalMoves: v.array(v.object({ type: text(), player })),
  });
  read(common, view, 'invalid-state', 'view');
  try {
    return { view, original: origin?.gate.admitView(value) };
  } catch (error) {
    // A copy with views of its own is printed like a game written by hand.
    if (!isRulesError(error) || game.view === origin?.game.view) throw error;
    return { view, original: undefined };
  }
}
