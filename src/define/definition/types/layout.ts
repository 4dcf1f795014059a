import type { Card, Joker } from '../../../cards/card';

/**
 * What a field of an action holds: one card, a set of cards, a sequence of cards, any finite number,
 * true or false, or one of the listed values. Whatever its fields, an action is legal exactly when
 * `moves` lists it or stands for it.
 *
 * A set of `'cards'` is one move in whatever order it is given, so `moves` lists it once, and it
 * reaches `apply` sorted as in `fullDeck`. A `'sequence'` keeps the order that the player chose, and
 * each order is a move of its own. Use that wherever the order matters, as when cards are laid face down.
 *
 * @category Defining
 */
export type Field =
  'card' | 'cards' | 'sequence' | 'number' | 'boolean' | readonly (string | number)[];

/**
 * A row of piles, such as the columns of a patience: `table.piles.column[3]`. A card that is picked by
 * its position has a pile to itself. The web table also shows piles whose names end in a number as a row.
 *
 * @category Defining
 */
export interface Row<Sight extends string = 'everyone' | 'owner' | 'nobody'> {
  /** Who sees each of them. */
  readonly seenBy: Sight;
  /** How many there are, from 1 to 100. */
  readonly count: number;
}

/**
 * The part of a definition that is data. To write rules as functions of their own, declare it
 * first, `as const`, and give each function a `Table<typeof layout>`. Declare its `data` apart, as
 * a variable, or `as const` would make that read-only too.
 *
 * @category Defining
 */
export interface Layout {
  /** The name to store or send. */
  readonly id: string;
  /** One or more names. For a choice of counts, write a function that returns a game. */
  readonly players: readonly string[];
  /** House rules, with their defaults. */
  readonly rules?: Readonly<Record<string, boolean | number | string>>;
  /**
   * For a house rule, the values allowed, its default among them. Any other is `invalid-options`, so
   * once you add or narrow a list, a save that has another value no longer loads.
   */
  readonly ruleChoices?: Readonly<Record<string, readonly (boolean | number | string)[]>>;
  /**
   * Under an earlier `version`, the house rules of the saves and states that it and all before it
   * stored, where they do not say. So a changed default leaves old games their results.
   *
   * A name that is not in `rules` is a retired rule: no new game has it or is offered it, and there
   * `table.rules` gives `undefined`. An old game keeps it, even when it is saved again.
   */
  readonly pastRules?: Readonly<
    Record<number, Readonly<Record<string, boolean | number | string>>>
  >;
  /**
   * The cards in play, by default the 52. It may leave some out, repeat any, and hold the jokers `'RJ'`
   * and `'BJ'`, up to 432 in all. A `deck` that is given to `setup` lists exactly these.
   */
  readonly cards?: readonly (Card | Joker)[];
  /** The shared piles, and who sees each. The `stack`, which nobody sees, is built in. */
  readonly piles?: Readonly<Record<string, 'everyone' | 'nobody' | Row<'everyone' | 'nobody'>>>;
  /**
   * The piles that each player has, and who sees each. The `hand`, which its owner sees, is built in.
   * For open hands, leave it empty and add a pile that everyone sees.
   */
  readonly playerPiles?: Readonly<Record<string, 'everyone' | 'owner' | 'nobody' | Row>>;
  /** Each action's `type`, with its fields. */
  readonly actions: Readonly<Record<string, Readonly<Record<string, Field>>>>;
  /** Every `reason` that an outcome can have. */
  readonly endings: readonly string[];
  /** The starting value of all that is not a card: public, plain JSON. */
  readonly data?: unknown;
  /**
   * Each announcement's `type`, with its fields. With this list,
   * announcements are checked, and have types among the game's events.
   */
  readonly announcements?: Readonly<Record<string, Readonly<Record<string, Field>>>> | undefined;
}

// What follows works a game's types out from its layout.

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it has no keys
export type None = Record<never, never>;

export type Part<L, Name extends keyof Layout> = L extends { readonly [Key in Name]: infer Given }
  ? Given
  : None;

export type PlayerIn<L extends Layout> = L['players'][number];

/** A card of one game. In code that is generic in its layout, it counts as a `Card`. */
export type CardOf<L> = L extends { readonly cards: readonly (infer Each)[] }
  ? CardsLike<Each>
  : Card;

/** What a call takes for a card: in such code, a `Card` must do too. */
export type CardGiven<L> = Card | CardOf<L>;

type CardsLike<Each> = Each extends Joker ? Card | Joker : Card;

/** `Each`, or a row of them if that is what `Kind` is. A row of a known length can be indexed safely. */
export type OneOrRow<Kind, Each> = Kind extends { readonly count: infer Count }
  ? Repeated<Each, Count>
  : Each;

type Repeated<Each, Count, Sofar extends readonly Each[] = readonly []> = number extends Count
  ? readonly Each[]
  : Sofar['length'] extends Count
    ? Sofar
    : Sofar['length'] extends 100
      ? readonly Each[]
      : Repeated<Each, Count, readonly [...Sofar, Each]>;

type Widened<Value> = Value extends boolean ? boolean : Value extends number ? number : string;

/** Each object type of a union as one literal, so that an error shows its fields, not its origin. */
export type Plain<Type> = Type extends unknown ? { [Key in keyof Type]: Type[Key] } : never;

type PastOf<L> = Part<L, 'pastRules'>[keyof Part<L, 'pastRules'>];
type NamesIn<Each> = Each extends unknown ? keyof Each : never;
type ValueIn<Each, Name> = Each extends unknown ? Each[Name & keyof Each] : never;

/** The rules that only old games have. */
type Retired<L> = {
  readonly [Rule in Exclude<NamesIn<PastOf<L>>, keyof Part<L, 'rules'>>]?: Widened<
    ValueIn<PastOf<L>, Rule>
  >;
};

export type RulesIn<L> = Plain<
  {
    readonly [Rule in keyof Part<L, 'rules'>]: Part<L, 'ruleChoices'> extends {
      readonly [Key in Rule]: readonly (infer Choice)[];
    }
      ? Choice
      : Widened<Part<L, 'rules'>[Rule]>;
  } & Retired<L>
>;

export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

type ValueOf<Kind, Shown> = Kind extends 'card'
  ? Shown
  : Kind extends 'cards' | 'sequence'
    ? readonly Shown[]
    : Kind extends readonly (infer Choice)[]
      ? Choice
      : Kind extends 'boolean'
        ? boolean
        : number;

/** An object type for each `type` in `Kinds`, with its fields and those in `Common`. */
export type Variants<Kinds, Shown = Card, Common = unknown> = {
  [Type in keyof Kinds & string]: Plain<
    { readonly type: Type } & Common & {
        readonly [Name in keyof Kinds[Type]]: ValueOf<Kinds[Type][Name], Shown>;
      }
  >;
}[keyof Kinds & string];

/** The layout that `defineGame` infers, member by member. */
export interface Inferred<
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
  PastRules,
> {
  readonly id: Id;
  readonly players: Players;
  readonly actions: Actions;
  readonly endings: Endings;
  readonly piles: Piles;
  readonly playerPiles: PlayerPiles;
  readonly rules: Rules;
  readonly data: Data;
  readonly announcements: Announcements;
  readonly cards: readonly Cards[];
  readonly ruleChoices: RuleChoices;
  readonly pastRules: PastRules;
}
