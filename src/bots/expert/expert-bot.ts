import { engineOf, refuseGame } from '../../core/engine/engine-of';
import type { Game } from '../../core/game';
import type { GameTypes } from '../../core/types';
import { expertiseFor } from './experts';
import { show } from '../../input/untrusted';
import { type Bot, defineBot } from '../bot';
import { type Chooser, createChooser } from './chooser';

const choosers = /* @__PURE__ */ new WeakMap<object, unknown>();

/**
 * A learned player for the two built-in games, under any house rules. It answers at once, and plays
 * for the whole prize: a shared win counts as one over the number of winners. It mixes its moves,
 * so the same view can get different answers, but never from the same random stream.
 *
 * It uses only arithmetic that every engine rounds alike, so one stream gives one game everywhere.
 * A variant is played as its original. A bundle that does not import
 * `expertBot` or `botFor` holds none of its weights.
 *
 * A small network scores each move, and one is drawn by the softmax of the scores. The network has
 * 64 units for the position, then 64 and 32 for each move. Its weights have six bits each. Its
 * features are sparse, include the house rules, and are the same however the suits and players are
 * named:
 *
 * - In Crisis it notices who stands with whom, its ways out, the aces and face cards that it has
 *   not seen, and what each player's face-up cards hint about their aces.
 * - In Escape it notices margins, the lead and the wounds, what a commitment leaves for later
 *   rounds and for gear, the chance that the rival can pass, and what past rounds say of the
 *   rival's hand. It does not consider wasting a card, except to shed a weak one before a refill.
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
export function expertBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  const engine = engineOf(game);
  const expertise = engine.internals && expertiseFor(engine.internals.book);
  if (!expertise) {
    refuseGame(
      game,
      `${show(game.id)} has no expert; only the two built-in games have one, so use searchBot, or train a defined game`,
    );
  }
  if (!choosers.has(expertise)) choosers.set(expertise, createChooser(expertise));
  const choose = choosers.get(expertise) as Chooser<T>;
  return defineBot(engine, ({ view, moves }, random) => choose(view, moves, random));
}
