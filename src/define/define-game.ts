import type { Card, Joker } from '../cards/card';
import { createGame } from '../core/create-game';
import type { Game } from '../core/game';
import { notePastRules } from '../core/past-rules';
import { compile } from './compile';
import { readPlan } from './definition/read-plan';
import type { Definition } from './definition/types/definition';
import type { Inferred, Layout, None } from './definition/types/layout';
import type { DefinedTypes } from './definition/types/results';
import { withListings } from './open-moves/listing';

/**
 * What {@link defineGame} takes: a {@link Layout} and a {@link Definition} in one object, with a
 * type parameter for each member that is inferred.
 *
 * @category Defining
 */
// The compiler infers nothing from an object that lacks a required member. So each stands apart,
// and a misspelt one is one error instead of one for each use of the table.
export type GameDefinition<
  Id extends Layout['id'],
  Players extends Layout['players'],
  Actions extends Layout['actions'],
  Endings extends Layout['endings'],
  Piles extends NonNullable<Layout['piles']>,
  PlayerPiles extends NonNullable<Layout['playerPiles']>,
  Rules extends NonNullable<Layout['rules']>,
  Data,
  Announcements extends Layout['announcements'],
  Preview extends object,
  Cards extends Card | Joker = Card,
  RuleChoices extends NonNullable<Layout['ruleChoices']> = None,
  PastRules extends NonNullable<Layout['pastRules']> = None,
> = { readonly id: Id } & { readonly players: Players } & { readonly actions: Actions } & {
  readonly endings: Endings;
} & {
  readonly piles?: Piles;
  readonly playerPiles?: PlayerPiles;
  readonly rules?: Rules;
  readonly data?: Data;
  readonly announcements?: Announcements;
  readonly cards?: readonly Cards[];
  readonly ruleChoices?: RuleChoices;
  readonly pastRules?: PastRules;
} & Definition<
    Inferred<
      Id,
      Players,
      Actions,
      Endings,
      Piles,
      PlayerPiles,
      Rules,
      Data,
      Announcements,
      Cards,
      RuleChoices,
      PastRules
    >,
    Preview
  >;

/**
 * Makes a whole `Game` from your rules: you say where cards can lie and what a move does, and the
 * library works out the views, events, sampling and validation.
 *
 * It takes one object, with the members of a {@link Layout} and of a {@link Definition}. Every type
 * parameter is inferred from that. Only cards and waiting actions are secret: all else is public.
 *
 * @example
 * ```ts
 * import { rankOf } from 'standard-deck-rules';
 * import { defineGame } from 'standard-deck-rules/define';
 *
 * const duel = defineGame({
 *   id: 'duel',
 *   players: ['left', 'right'],
 *   piles: { shown: 'everyone' },
 *   actions: { show: { card: 'card' } },
 *   endings: ['higher-card'],
 *   deal({ draw, players }) {
 *     draw(players.left.hand, 3);
 *     draw(players.right.hand, 3);
 *   },
 *   activePlayers: () => ['left', 'right'],
 *   moves: (table, player) => table.players[player].hand.map((card) => ({ type: 'show', card })),
 *   apply(table, ...actions) {
 *     table.move(actions.map(({ card }) => card), table.piles.shown);
 *     const best = Math.max(...table.piles.shown.map(rankOf));
 *     const highest = actions.filter(({ card }) => rankOf(card) === best);
 *     table.end({ reason: 'higher-card', winners: highest.map(({ player }) => player) });
 *   },
 * });
 *
 * console.log(duel.view(duel.setup(), 'left').players.right.hand); // [null, null, null]
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options`, naming the member at
 * fault.
 * @category Defining
 */
export function defineGame<
  const Id extends Layout['id'],
  const Players extends Layout['players'],
  const Actions extends Layout['actions'],
  const Endings extends Layout['endings'],
  const Piles extends NonNullable<Layout['piles']> = None,
  const PlayerPiles extends NonNullable<Layout['playerPiles']> = None,
  Rules extends NonNullable<Layout['rules']> = None,
  Data = None,
  const Announcements extends Layout['announcements'] = undefined,
  Preview extends object = None,
  Cards extends Card | Joker = Card,
  const RuleChoices extends NonNullable<Layout['ruleChoices']> = None,
  const PastRules extends NonNullable<Layout['pastRules']> = None,
>(
  definition: GameDefinition<
    Id,
    Players,
    Actions,
    Endings,
    Piles,
    PlayerPiles,
    Rules,
    Data,
    Announcements,
    Preview,
    Cards,
    RuleChoices,
    PastRules
  >,
): Game<
  DefinedTypes<
    Inferred<
      Id,
      Players,
      Actions,
      Endings,
      Piles,
      PlayerPiles,
      Rules,
      Data,
      Announcements,
      Cards,
      RuleChoices,
      PastRules
    >,
    Preview
  >
>;
export function defineGame(definition: unknown): Game {
  const plan = withListings(readPlan(definition));
  notePastRules(plan.rules, plan.pastRules);
  return createGame(compile(plan));
}
