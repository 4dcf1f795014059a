import type { Card, Suit } from '../cards/card';
import { asMessage } from '../input/message';
import type { ErrorCode, Refusal } from '../input/rules-error';
import { isRecord } from '../input/untrusted';
import type { GameAction, Outcome } from './types';

/**
 * What is wrong with a value that has the wrong shape. `problem` tells the cases apart, and later
 * releases may add some.
 *
 * @category Errors
 */
export type Fault =
  | {
      /** A value is not what its field takes, or a field has a name that is not `allowed`. */
      readonly problem: 'wrong-value' | 'unknown-name';
      /** Such as `'action'`, `'card'` or `'rules.daysPass'`. */
      readonly field: string;
      /** The place in that field's list, from 0. */
      readonly index?: number;
      readonly expected:
        | 'one-of'
        | 'object'
        | 'list'
        | 'text'
        | 'card'
        | 'cards'
        | 'number'
        | 'whole-number'
        | 'other';
      /** The choices, for `one-of`: all of them, even where the message only sums them up. */
      readonly allowed?: readonly (string | number | boolean)[];
      /** A number or boolean itself, the first 32 characters of text, or the length of a list. */
      readonly found: string | number | boolean | null;
      /** Such as `'string'`, `'list'`, `'object'`, `'promise'`, `'null'` or `'undefined'`. */
      readonly foundType: string;
    }
  | {
      /** A field that must be there is not. */
      readonly problem: 'missing';
      readonly field: string;
      /** A key beside it that may be its misspelling. */
      readonly unknown?: string;
    }
  | {
      /** A getter or a proxy threw. */
      readonly problem: 'unreadable';
    }
  | {
      /** A set of cards lists one twice. */
      readonly problem: 'repeated-card';
      readonly field: string;
      readonly card: Card;
    }
  | {
      /** Text is refused unread. */
      readonly problem: 'too-long';
      readonly length: number;
      readonly most: number;
    };

/**
 * What is wrong with a typed move.
 *
 * @category Errors
 */
export type TextFault =
  | {
      /** The text is no move. */
      readonly problem: 'not-a-move';
      readonly text: string;
      /** Something that could be typed. */
      readonly example: string;
    }
  | {
      /** The text could mean more than one move. */
      readonly problem: 'ambiguous';
      readonly text: string;
      /** What to type for each. Words such as "a spade" have only their reading as one card. */
      readonly meanings: readonly string[];
    };

/**
 * What is wrong with a save, besides a {@link Fault} in one of its fields. Lines, columns and the
 * numbers of actions and forfeits count from 1.
 *
 * @category Errors
 */
export type SaveFault =
  | {
      /** There is no text; it has been through `JSON.parse`; a defined game cannot deal its deck. */
      readonly problem: 'empty' | 'parsed-already' | 'impossible-deck';
    }
  | {
      /** The text is cut short, or is not JSON. */
      readonly problem: 'not-json';
      readonly line: number;
      readonly column: number;
      /** The parser's name for it, such as `'CommaExpected'`. */
      readonly syntax: string;
      /** What stands there, or `null` at the end of the text. */
      readonly found: string | null;
      /** What the file seems to be in, if it was read as UTF-8 and is not. */
      readonly encoding?: 'UTF-16';
    }
  | { readonly problem: 'too-deep'; readonly line: number; readonly most: number }
  | { readonly problem: 'repeated-key'; readonly line: number; readonly key: string }
  | { readonly problem: 'newer-version'; readonly version: number }
  | {
      /** The deck is not the game's `count` cards, once each. `card` is the first of the three. */
      readonly problem: 'wrong-cards';
      readonly count: number;
      readonly card: Card;
      readonly doubled: Card | null;
      readonly stranger: Card | null;
      readonly missing: Card | null;
    }
  | {
      /** In Escape, one of the first ten cards is a face card. */
      readonly problem: 'face-obstacle';
      readonly card: Card;
    }
  | {
      /** A game's own code refuses the deck or the rules, and gives no details. */
      readonly problem: 'refused-setup';
      /** The author's own words. */
      readonly explanation: string;
    }
  | {
      /** An action is refused. */
      readonly problem: 'bad-action';
      readonly number: number;
      readonly refusal: Refusal;
      /** The refusal's card at fault, if it has one. */
      readonly card?: Card;
    }
  | {
      /** A forfeit is out of order, repeats a player, or comes after the end or the last action. */
      readonly problem: 'bad-forfeit';
      readonly number: number;
    }
  | {
      /** The match no longer replays to the result that was saved. `null` is no result yet. */
      readonly problem: 'other-result';
      readonly saved: {
        readonly winners: readonly string[];
        readonly outcome: Outcome | null;
      } | null;
      readonly replayed: {
        readonly winners: readonly string[];
        readonly outcome: Outcome | null;
      } | null;
      /** The game's `version`, then and now. */
      readonly savedVersion: number;
      readonly gameVersion: number;
    };

/**
 * The `details` that go with each code: every fact that its message states, so that an app can word
 * it in any language. A refusal's details hold nothing that the acting player may not know.
 *
 * `found` and `text` repeat what someone typed, so show them as text. A save's details may name
 * hidden cards. The terminal game words every refusal in French from these, in
 * `src/workbench/terminal/french-refusals.ts`.
 *
 * @category Errors
 */
export interface ErrorDetails {
  /** The action, or the typed move, has the wrong shape. */
  readonly 'malformed-action': Fault | TextFault;
  /** The action is `player`'s, but came from `viewer`. */
  readonly 'wrong-player': { readonly player: string; readonly viewer: string };
  /** There is no more to say. */
  readonly 'game-over': Readonly<Record<string, never>>;
  /** `player` must wait for these. */
  readonly 'not-your-turn': { readonly player: string; readonly activePlayers: readonly string[] };
  /** It is `player`'s turn, and no quick action. */
  readonly 'cannot-pass': { readonly player: string };
  /** `player` does not hold `card`. */
  readonly 'card-not-in-hand': { readonly player: string; readonly card: Card };
  /** `player` tried to play or discard `card` in a quick action. */
  readonly 'not-a-quick-action': {
    readonly player: string;
    readonly type: 'play' | 'discard';
    readonly card: Card;
  };
  /** `card`'s `dimension` has collapsed. */
  readonly 'dimension-collapsed': {
    readonly player: string;
    readonly card: Card;
    readonly dimension: Suit;
  };
  /** `card` would move `target`, who is out. */
  readonly 'target-knocked-out': {
    readonly player: string;
    readonly card: Card;
    readonly target: string;
  };
  /** The commitment is for `round`. */
  readonly 'wrong-round': { readonly round: number; readonly currentRound: number };
  /** `player` has a commitment pending. */
  readonly 'already-committed': { readonly player: string };
  /** `player` laid `count` cards. */
  readonly 'too-many-cards': {
    readonly player: string;
    readonly count: number;
    readonly most: number;
  };
  /** `card` is listed twice. */
  readonly 'duplicate-card': { readonly card: Card };
  /** `card` was laid against the opponent. */
  readonly 'not-a-face-card': { readonly card: Card };
  /** In a defined game, `action` is not among `player`'s moves. */
  readonly 'illegal-move': {
    readonly player: string;
    readonly action: GameAction;
    /** How many moves `legalMoves` lists, and the first three. An open move may stand for more. */
    readonly moveCount: number;
    readonly examples: readonly GameAction[];
    /** The author's own words, whole and unchanged, if they gave any. */
    readonly explanation?: string;
    /** The author's key for those words, such as `'follow-suit'`, if they gave one. */
    readonly reason?: string;
    /** The first card of the action that is in none of the legal moves, if there is one. */
    readonly card?: Card;
  };
  /** The value is no card. */
  readonly 'invalid-card': Fault;
  /** The save cannot be loaded. */
  readonly 'invalid-save': (Fault | SaveFault) & {
    /** The message with its cards, where that has `[hidden card]`. */
    readonly fullMessage?: string;
  };
}

/** The codes that promise no details. */
const plainCodes: readonly ErrorCode[] = [
  'invalid-definition',
  'invalid-options',
  'invalid-deck',
  'invalid-state',
  'unknown-player',
] satisfies Exclude<ErrorCode, keyof ErrorDetails>[];

/**
 * Whether a value is a refusal or a {@link RulesError} with this code, and with that code's
 * {@link ErrorDetails | details} if it has any. So it is false for a bare `{ code, message }` that
 * lacks them, as a game written by hand may give. Never throws.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game, hasCode } from 'standard-deck-rules';
 *
 * const refusal = game.whyIllegal(game.setup(), { type: 'pass', player: 'king' });
 * if (hasCode(refusal, 'not-your-turn')) console.log(`Attendez ${refusal.details.activePlayers}`);
 * ```
 * @category Errors
 */
export function hasCode<Code extends ErrorCode>(
  value: unknown,
  code: Code,
): value is Code extends keyof ErrorDetails
  ? Refusal & { readonly code: Code; readonly details: ErrorDetails[Code] }
  : Refusal & { readonly code: Code } {
  try {
    const isCoded = isRecord(value) && value.code === code && typeof value.message === 'string';
    return isCoded && (plainCodes.includes(code) || isRecord(value.details));
  } catch {
    return false;
  }
}

/** A refusal, whose details must be those of its code. */
export function refuse<Code extends keyof ErrorDetails>(
  code: Code,
  message: string,
  details: ErrorDetails[Code],
): Refusal {
  return { code, message: asMessage(message), details };
}
