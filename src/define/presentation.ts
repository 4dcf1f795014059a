import { type AnyCard, type Card, type Joker, packIndex } from '../cards/card';
import { engineOf, refuseGame } from '../core/engine/engine-of';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import type { GameTypes, CardIn, NoInfer } from '../core/types';
import { isRecord, reject, show } from '../input/untrusted';
import { type AnyTable, type Plan, planOf } from './definition/plan';
import type { Role } from './definition/types/definition';
import type { Field } from './definition/types/layout';
import { labelOf } from './labels';
import { copy } from './open';
import { asking, type DefinedPosition } from './position';
import type { AnyView } from './view';

/**
 * What a definition says of itself, for a menu or a page of rules.
 *
 * @category Defined games
 */
export interface Presentation {
  /** What the players try to do, if the author says. */
  readonly goal: string | null;
  /** The rules in short, a paragraph each. */
  readonly shortRules: readonly string[];
  /** What the bots play for. */
  readonly aim: 'win' | 'score';
  /** Each player is in one. In a game without teams, each is in one of their own. */
  readonly teams: readonly (readonly string[])[];
  /** Each action's `type`, with its fields. */
  readonly actions: Readonly<Record<string, Readonly<Record<string, Field>>>>;
  /** Every `reason` that an outcome can have. */
  readonly endings: readonly string[];
  /** The values allowed, for each house rule that lists them. */
  readonly ruleChoices: Readonly<Record<string, readonly (boolean | number | string)[]>>;
  /** What each pile is, by its name, where the author says. */
  readonly roles: Readonly<Record<string, Role | undefined>>;
  /** With `'penalties'`, show each score and total with its sign turned: -16 as 16. */
  readonly scoresShownAs: 'points' | 'penalties';
  /** The name to show for every pile, player and house rule: the author's, or else its own as words. */
  readonly labels: Readonly<
    Record<'piles' | 'players' | 'rules', Readonly<Record<string, string>>>
  >;
}

/**
 * One thing worth showing. A `value` of `true` needs only its label.
 *
 * @category Defined games
 */
export interface Fact {
  /** Such as `'Tricks'`. */
  readonly label: string;
  /** Such as `'3 of 4'`. */
  readonly value: string | number | true;
}

/**
 * How a defined game's author would have one view shown.
 *
 * @category Defined games
 */
export interface Display<Each extends Card | Joker = Card> {
  /** The facts of the whole table, or `null` if the author gives none at all, so that `data` must do. */
  readonly facts: readonly Fact[] | null;
  /** The facts at each player's seat. */
  readonly playerFacts: Readonly<Record<string, readonly Fact[]>>;
  /** The players who have been knocked out. */
  readonly out: readonly string[];
  /** Each of the game's cards once, in the order in which a hand is shown. */
  readonly order: readonly Each[];
  /** The viewer's hand, in that order. */
  readonly hand: readonly Each[];
}

/**
 * A defined game's goal, short rules, teams, actions, choices, roles and labels, or `undefined` for any other
 * game. The goal and the short rules are worded for these house `rules`, by default the game's own.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is no game,
 * or for rules that it does not have; `invalid-definition` if the author's wording is not text.
 * @category Defined games
 */
export function presentationOf<T extends GameTypes>(
  game: Game<T>,
  rules?: NoInfer<Partial<T['rules']>>,
): Presentation | undefined {
  const engine = engineOf(game);
  const plan = planOf(engine.internals);
  if (!plan) return undefined;
  const { aim, teams, endings, ruleChoices, roles, scoresShownAs } = plan;
  const inForce = rules === undefined ? game.defaultRules : engine.readSetup({ rules }).rules;
  const [goal, shortRules] = [plan.goal(inForce), plan.shortRules(inForce)];
  const all = (part: keyof Plan['labels'], names: readonly string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, labelOf(plan, part, name)]));
  const labels = {
    piles: all(
      'piles',
      plan.allPiles.map(({ pile }) => pile),
    ),
    players: all('players', plan.players),
    rules: all('rules', Object.keys(plan.rules)),
  };
  const actions = Object.fromEntries(
    [...plan.actions].map(([type, fields]) => [type, Object.fromEntries(fields)]),
  );
  return deepFreeze({
    goal,
    shortRules,
    aim,
    teams,
    actions,
    endings,
    ruleChoices,
    roles,
    scoresShownAs,
    labels,
  });
}

/**
 * The author's facts and order of cards, and who is out, for one view. They are worked out on a stand-in, so they are as
 * secret as the view.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` if `game` is not a defined
 * game or a variant of one; `invalid-state` for a bad view.
 * @category Defined games
 */
export function displayOf<T extends GameTypes>(game: Game<T>, view: T['view']): Display<CardIn<T>> {
  const { internals } = engineOf(game);
  const plan = planOf(internals);
  if (!internals || !plan) {
    refuseGame(game, `displayOf needs a game made by defineGame; ${show(game.id)} is not one`);
  }
  const admitted = internals.gate.admitView(view);
  const standIn = internals.gate.standIn(admitted) as object as DefinedPosition;
  return deepFreeze(displayAt(plan, copy(plan, standIn), admitted as object as AnyView));
}

/** What the author shows a viewer of a position, which should be a stand-in. */
export function displayAt(
  { author, players, pack }: Plan,
  position: DefinedPosition,
  { viewer, hand }: Pick<AnyView, 'viewer' | 'hand'>,
): Display<AnyCard> {
  const factsBy = (name: 'facts' | 'playerFacts', about: string): Fact[] => {
    const ask = author[name];
    return ask ? readFacts(asking(position, viewer, about, ask), name) : [];
  };
  const placeInHand = (table: AnyTable, card: AnyCard): number => {
    const place = author.handOrder ? author.handOrder(table, card) : packIndex(card);
    return Number.isFinite(place)
      ? (place as number)
      : reject('invalid-definition', 'the result of handOrder', 'number', place);
  };
  const places = new Map(
    pack.kinds.map((card) => [card, asking(position, viewer, card, placeInHand)]),
  );
  const sorted = (cards: readonly AnyCard[]): AnyCard[] =>
    [...cards].sort(
      (a, b) =>
        (places.get(a) as number) - (places.get(b) as number) || packIndex(a) - packIndex(b),
    );
  return {
    facts: author.facts || author.playerFacts ? factsBy('facts', viewer) : null,
    playerFacts: Object.fromEntries(
      players.map((player) => [player, factsBy('playerFacts', player)]),
    ),
    out: players.filter((player) => author.isOut && asking(position, viewer, player, author.isOut)),
    order: sorted(pack.kinds),
    hand: sorted(hand),
  };
}

function readFacts(given: unknown, name: string): Fact[] {
  if (!isRecord(given)) reject('invalid-definition', `the result of ${name}`, 'object', given);
  return Object.entries(given).flatMap(([label, value]) => {
    if (value === null || value === undefined || value === false) return [];
    return typeof value === 'string' || value === true || Number.isFinite(value)
      ? { label, value: (value === 0 ? 0 : value) as Fact['value'] }
      : reject(
          'invalid-definition',
          `${show(label)} in ${name}`,
          'text, a number or a boolean',
          value,
        );
  });
}
