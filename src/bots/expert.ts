import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { AnyGameTypes } from '../core/types';
import { expertiseFor } from '../games/experts';
import { fail } from '../input/rules-error';
import { show } from '../input/untrusted';
import { type Bot, defineBotAsOriginal } from './bot';
import { type Chooser, createChooser } from './chooser';

const choosers = /* @__PURE__ */ new WeakMap<object, unknown>();

/**
 * A learned player for the two built-in games, under any house rules. It answers at once, and plays
 * for the whole prize: a shared win counts as one over the number of winners. It mixes its moves,
 * so the same view can get different answers, but never from the same random stream.
 *
 * @example
 * ```ts
 * import { spaceStationEscape as game } from 'standard-deck-rules';
 * import { expertBot } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'agent');
 * console.log(game.describeAction(view, expertBot(game)(view, Math.random)));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for any other game.
 * @category Bots
 */
export function expertBot<T extends AnyGameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  const { origin } = engine;
  const expertise = origin && expertiseFor(origin.book);
  if (!origin || !expertise) {
    fail(
      'invalid-options',
      `${show(game.id)} has no expert; only the two built-in games have one, so use searchBot, or train a defined game`,
    );
  }
  if (!choosers.has(expertise)) choosers.set(expertise, createChooser(expertise));
  const choose = choosers.get(expertise) as Chooser<T>;
  return defineBotAsOriginal(engine, ({ view, moves }, random) => choose(view, moves, random));
}
