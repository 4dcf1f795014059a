import * as v from 'valibot';
import { isSameJson } from '../input/json';
import { fail, recoded } from '../input/rules-error';
import { listOf } from '../input/schema';
import { guarded, reject } from '../input/untrusted';
import { readCommonView } from './common-view';
import type { Engine } from './engine/engine';
import { engineOf } from './engine/engine-of';
import { deepFreeze } from './freeze';
import type { Game } from './game';
import { isFrozenTwin } from './issued';
import { mostMoves } from './limits';
import type { GameTypes } from './types';

/**
 * Validates a view from the network, once. The result is deeply frozen, and as fast to ask questions
 * of as a view that came straight from the library. A narrowed list of `legalMoves` stays narrowed.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, parseView } from 'standard-deck-rules';
 *
 * const sent = JSON.stringify(game.view(game.setup(), 'jack'));
 * const view = parseView(game, JSON.parse(sent));
 * console.log(view.legalMoves.map((move) => game.describeAction(view, move)));
 * ```
 * @throws {@link RulesError} `invalid-state`, naming the field at fault.
 * @category Playing
 */
export function parseView<T extends GameTypes>(game: Game<T>, value: unknown): T['view'] {
  const engine = engineOf(game);
  const view = engine.admitView(value);
  if (!engine.internals) return copyThroughMembers(engine, view);
  if (view === value) return view;
  const legalMoves = readOffered(game, view, value as T['view']);
  if (isSameJson(legalMoves, view.legalMoves)) return view;
  return engine.internals.gate.aliasView(deepFreeze({ ...view, legalMoves }), view);
}

/** A frozen copy of a hand-written game's view, checked as far as its members allow. */
function copyThroughMembers<T extends GameTypes>({ game }: Engine<T>, view: T['view']): T['view'] {
  const legalMoves = listOf(v.unknown(), mostMoves);
  const copy = deepFreeze(readCommonView(game.players, view, { legalMoves })) as T['view'];
  copy.legalMoves.forEach((move, index) =>
    recoded('invalid-state', `view.legalMoves.${index}: `, () =>
      game.parseAction(move, copy.viewer),
    ),
  );
  // Only the game knows the rest, and this member takes any view.
  game.whyIllegal(copy, {});
  return copy;
}

/** The legal moves that the caller's copy of `view` lists. One sent without its list offers all. */
export function readOffered<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  given: Partial<T['view']>,
): readonly T['action'][] {
  const legal = new Map(view.legalMoves.map((move) => [game.actionKey(move), move]));
  return guarded('invalid-state', 'view.legalMoves', () => {
    const offered: unknown = given.legalMoves ?? view.legalMoves;
    if (!Array.isArray(offered) || offered.length > mostMoves) {
      reject('invalid-state', 'view.legalMoves', 'a list of moves', offered);
    }
    return Array.from(offered, (move: T['action'], index) =>
      recoded('invalid-state', `view.legalMoves.${index}: `, () => {
        const own = legal.get(game.actionKey(move)) ?? readUnlisted(game, view, move);
        return isFrozenTwin(move, own) ? move : own;
      }),
    );
  });
}

/** An open move stands for more actions than a view lists. */
function readUnlisted<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  move: T['action'],
): T['action'] {
  const refusal = game.whyIllegal(view, move);
  if (refusal) fail('invalid-state', refusal.message);
  return deepFreeze(game.parseAction(move, view.viewer));
}
