import type { Game } from '../core/game';
import type { GameTypes, NoInfer } from '../core/types';
import { reject } from '../input/untrusted';
import { retold, type TextOptions, voiceOf } from './voice/voice';

const longestText = 10_000;

/**
 * A game's own words, such as an outcome, a fact or a move's description, with people's names for the
 * seats and "you" for one of them. {@link describeEvents} and {@link formatView} do this already. Do
 * it only once to a text, and before adding anything that a person wrote.
 *
 * A seat is found by its label or its id, as whole words. So an author needs only to write of seats in
 * the third person: "North raises to 40 and is all-in" becomes "You raise to 40 and are all-in", and
 * "North's crib" becomes "Your crib". The grammar is English.
 *
 * @example
 * ```ts
 * import { hearts } from 'standard-deck-rules/games/hearts';
 * import { withNames } from 'standard-deck-rules/text';
 *
 * // You pass to Maya
 * console.log(withNames(hearts, 'South passes to West', { names: { west: 'Maya' }, you: 'south' }));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for bad options, or
 * for anything but text of up to 10,000 characters.
 * @category Text
 */
export function withNames<T extends GameTypes>(
  game: Game<T>,
  text: string,
  options: NoInfer<TextOptions<T>>,
): string {
  const voice = voiceOf(game, options);
  if (typeof text !== 'string' || text.length > longestText) {
    reject('invalid-options', 'text', `text of at most ${longestText} characters`, text);
  }
  return retold(voice, text);
}
