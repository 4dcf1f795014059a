import type { ComponentType } from 'react';
import type { GameTypes, Game, ViewFor } from 'standard-deck-rules';
import type { Names } from './wording';

/**
 * All that a board is given. It never sees a state. It marks one element `data-focus-home`, which
 * takes the focus when the control that had it goes.
 */
export interface BoardProps<T extends GameTypes> {
  /** The kit's game, or a variant of it. */
  readonly game: Game<T>;
  readonly view: ViewFor<T>;
  readonly events: readonly T['event'][];
  /** People's names, by seat. A seat without one goes by the game's label for it. */
  readonly names?: Names | undefined;
  /** The person has no more moves to make here: the match or the round has ended, or they left. */
  readonly over: boolean;
  /** The move that the person is putting together, or that a hint proposed. It may be illegal. */
  readonly draft: T['action'] | null;
  readonly onDraft: (action: T['action'] | null) => void;
  readonly onAct: (action: T['action']) => void;
}

/** Words that may depend on the house rules in force. */
type Worded<T extends GameTypes, Words> = Words | ((rules: T['rules']) => Words);

export interface RulesSection {
  readonly heading: string;
  readonly lines: readonly string[];
}

/** How to show one game. */
export interface Kit<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly blurb: string;
  /** How to win, in one sentence. */
  readonly goal: Worded<T, string>;
  /** The complete rules, in short. */
  readonly howToPlay: Worded<T, readonly RulesSection[]>;
  readonly houseRules: readonly {
    readonly rule: keyof T['rules'] & string;
    readonly label: string;
    /** The values allowed, if they are listed. */
    readonly choices?: readonly (boolean | number | string)[] | undefined;
  }[];
  /** Whether an event is worth a sentence in the log. */
  readonly isNews: (event: T['event']) => boolean;
  /** Whose move an event tells, if it does. What follows, up to the next such, came of that move. */
  readonly moverOf: (event: T['event']) => string | undefined;
  readonly Board: ComponentType<BoardProps<T>>;
}

export const goalOf = ({ goal }: Kit, rules: GameTypes['rules']): string =>
  typeof goal === 'function' ? goal(rules) : goal;
