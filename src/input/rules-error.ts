import { withoutCards, withoutFoundCard } from './conceal';
import { asMessage } from './message';

/**
 * Why a call was refused. A code keeps its meaning in every release, and new ones may be added.
 *
 * `invalid-options` is the broadest. It covers:
 *
 * - a bad seed, count, rule, bot, model, report, game, definition or source of randomness;
 * - an unknown option or rule, whether it is the object's own, inherited, or a class's getter;
 * - both a seed and a deck, or an unseeded deal on a host with no `crypto`;
 * - an event or outcome that the game cannot produce;
 * - a deck that `stackDeck` cannot make, or a match that `reshuffleMatch` cannot deal again;
 * - a game that the function does not serve.
 *
 * @category Errors
 */
export type ErrorCode =
  | 'malformed-action'
  | 'wrong-player'
  | 'game-over'
  | 'not-your-turn'
  | 'cannot-pass'
  | 'card-not-in-hand'
  | 'not-a-quick-action'
  | 'dimension-collapsed'
  | 'target-knocked-out'
  | 'wrong-round'
  | 'already-committed'
  | 'too-many-cards'
  | 'duplicate-card'
  | 'not-a-face-card'
  | 'illegal-move'
  | 'invalid-definition'
  | 'invalid-options'
  | 'invalid-deck'
  | 'invalid-state'
  | 'unknown-player'
  | 'invalid-card'
  | 'invalid-save';

/**
 * Why an action is illegal, as plain data.
 *
 * @category Errors
 */
export interface Refusal {
  /** What to branch on. */
  readonly code: ErrorCode;
  /**
   * One line of plain text, under 500 characters, that holds nothing the acting player may not know.
   * Its wording may change.
   *
   * It sums up a long list of choices, and loses its middle if it is still too long. Control and
   * direction marks are spelt out, as `\u202e`, but Markdown and HTML are not escaped.
   */
  readonly message: string;
  /** Each fact that the message states, as data. {@link hasCode} gives it its type. */
  readonly details?: object;
}

// A registered symbol is the same in the ESM and CommonJS builds; the class is not.
const brand = Symbol.for('standard-deck-rules/RulesError');

/** The codes that are about a whole table, and so about cards that some player may not see. */
const secretCodes: readonly ErrorCode[] = ['invalid-definition', 'invalid-state', 'invalid-save'];

function concealed(code: ErrorCode, message: string): string {
  if (secretCodes.includes(code)) return withoutCards(message);
  const isArgument = code === 'invalid-card' || code === 'invalid-options';
  return isArgument ? withoutFoundCard(message) : message;
}

/** An error's message with any hidden cards put back, for an author's tools. */
export function fullMessageOf({ message, details }: Refusal): string {
  return (details as { fullMessage?: string } | undefined)?.fullMessage ?? message;
}

/** As `new RulesError`, but whatever the code, neither it nor its cause names a card. */
export function secretError(
  code: ErrorCode,
  message: string,
  { cause, details }: { readonly cause?: unknown; readonly details?: object | undefined },
): RulesError {
  const safe = withoutCards(message);
  const error = new RulesError(code, safe, {
    ...(cause !== undefined && { cause: secretCause(cause) }),
    details,
  });
  if (safe === message) return error;
  return Object.assign(error, { details: { ...details, fullMessage: asMessage(message) } });
}

/** A refusal is safe for its player, but not as the cause of an error that anyone may be shown. */
function secretCause(cause: unknown): unknown {
  const { code, message } = (cause ?? {}) as Partial<Refusal>;
  const isRefusal = isRulesError(cause) || (!(cause instanceof Error) && code && message);
  return isRefusal && withoutCards(message as string) !== message
    ? secretError(code as ErrorCode, message as string, cause as Refusal)
    : cause;
}

/**
 * The error for all bad input. Test for it with {@link isRulesError}.
 *
 * Its message names no hidden card. Where it has `[hidden card]`, `details.fullMessage` has the card.
 *
 * @category Errors
 */
export class RulesError extends Error {
  /** What to branch on. */
  readonly code: ErrorCode;
  /** Each fact that the message states, as data. {@link hasCode} gives it its type. */
  declare readonly details?: object;

  /**
   * Makes an error with this code and message, and optionally its details and its cause. The message
   * becomes one line of under 500 characters, with any control or direction mark spelt out.
   */
  constructor(
    code: ErrorCode,
    message: string,
    options?: { readonly cause?: unknown; readonly details?: object | undefined },
  ) {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-conversion -- as `Error` does
    const words = String(message);
    // The stack starts with the message, so the cards go before it is taken.
    super(concealed(code, words));
    const { cause } = options ?? {};
    const full = isRulesError(cause)
      ? words.replace(cause.message, () => fullMessageOf(cause))
      : words;
    const details =
      full === this.message
        ? options?.details
        : { ...options?.details, fullMessage: asMessage(full) };
    this.message = asMessage(this.message);
    // Older engines ignore `cause` among the arguments of `Error`.
    if (options && 'cause' in options) {
      Object.defineProperty(this, 'cause', {
        value: secretCodes.includes(code) ? secretCause(cause) : cause,
        writable: true,
        configurable: true,
      });
    }
    this.name = 'RulesError';
    this.code = code;
    if (details) this.details = details;
    Object.defineProperty(this, brand, { value: true });
  }
}

/**
 * Whether a value is a {@link RulesError}. Unlike `instanceof`, it holds when an app loads both
 * the ESM and the CommonJS build. Never throws.
 *
 * @category Errors
 */
export function isRulesError(value: unknown): value is RulesError {
  try {
    return brand in (value as object);
  } catch {
    return false;
  }
}

export function fail(code: ErrorCode, message: string, details?: object): never {
  throw new RulesError(code, message, { details });
}

export function throwRefusal({ code, message, details }: Refusal): never {
  return fail(code, message, details);
}

/** An error as plain data. */
export function toRefusal({ code, message, details }: Refusal): Refusal {
  return details ? { code, message, details } : { code, message };
}

/** Runs `work`, giving a `RulesError` from it, or one of the code `only`, this code and prefix. */
export function recoded<Result>(
  code: ErrorCode,
  prefix: string,
  work: () => Result,
  only?: ErrorCode,
): Result {
  try {
    return work();
  } catch (cause) {
    if (!isRulesError(cause) || cause.code !== (only ?? cause.code)) throw cause;
    throw new RulesError(code, prefix + cause.message, { cause, details: cause.details });
  }
}
