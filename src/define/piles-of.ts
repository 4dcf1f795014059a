import type { Card, Joker } from '../cards/card';
import { engineOf, refuseGame } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import { show } from '../input/untrusted';
import { pileAt, type Plan, planOf } from './definition/plan';
import type { CardOf, Layout } from './definition/types/layout';
import type { DefinedTypes, DefinedView, KnownPile, Place } from './definition/types/results';
import { type Knowledge, knowledgeOf } from './ledger/knowledge';
import { type AnyView, memoryOf } from './view';

/**
 * What a viewer knows of every pile of a defined game, as a person with a perfect memory would: the
 * stack, the shared piles, then each player's. It is never wrong, and never more than was shown.
 *
 * Memory follows these rules:
 *
 * - A card that was seen in a pile is certain to be there until an unseen card leaves. It is then
 *   possible in both piles.
 * - `draw` keeps positions known, and so does `move` when it is given a pile itself. Any other `move`
 *   hides which position it took.
 * - A shuffle forgets a pile's order, but not its content.
 * - A card that a simultaneous action names is none of those that arrived in the same `apply`.
 * - In a pile that nobody sees, `reveal` shows where a card lies. In an owner's pile it shows only that
 *   the card is there, and where cards repeat, it counts as one card shown at random.
 *
 * `game.sample` draws evenly among the placings of the cards that a memory allows. Where they are too
 * many to count, it takes a random walk among them, which is very nearly even.
 *
 * @example
 * ```ts
 * import { defineGame, pilesOf } from 'standard-deck-rules/define';
 *
 * const peek = defineGame({
 *   id: 'peek',
 *   players: ['solo'],
 *   actions: { stop: {} },
 *   endings: ['stopped'],
 *   deal: ({ reveal, stack }) => reveal(stack.slice(-1)),
 *   activePlayers: () => ['solo'],
 *   moves: () => [{ type: 'stop' }],
 *   apply: ({ end }) => end({ reason: 'stopped', winners: [] }),
 * });
 *
 * const [stack] = pilesOf(peek, peek.view(peek.setup(), 'solo'));
 * console.log(stack?.cards); // 51 times null, then the top card
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is not a defined
 * game or a variant of one; `invalid-state` for a bad view.
 * @category Defined games
 */
export function pilesOf<L extends Layout, Preview extends object>(
  game: Game<DefinedTypes<L, Preview>>,
  view: NoInfer<DefinedView<L>>,
): readonly KnownPile<Place<L>, CardOf<L>>[];
/** The same, for a game whose type does not say that it is a defined one. */
export function pilesOf(
  game: Game,
  view: GameTypes['view'],
): readonly KnownPile<KnownPile['place'], Card | Joker>[];
export function pilesOf(game: Game, view: unknown): readonly unknown[] {
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  if (!internals || !plan) {
    refuseGame(game, `pilesOf needs a game made by defineGame; ${show(game.id)} is not one`);
  }
  return knowledgeIn(plan, internals.gate.admitView(view) as AnyView);
}

export function knowledgeIn(plan: Plan, view: AnyView): readonly Knowledge[] {
  const memory = memoryOf(plan, view);
  return Object.freeze(
    plan.allPiles.map((spec, pile) => knowledgeOf(plan, memory, pile, pileAt(view, spec))),
  );
}
