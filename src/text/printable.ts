import { printable as spelledOut } from '../input/printable';
import { reject } from '../input/untrusted';

/**
 * Text that is safe to write to a terminal as one line. Controls, line breaks, invisible formatting and
 * half characters are spelt out, as `\u001b`. Markdown and HTML are not escaped.
 *
 * {@link formatView} and {@link formatMove} do this already. Use it for any other text that a player or
 * a game's author wrote, such as a name or a line of {@link describeEvents}.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for anything but text.
 * @category Text
 */
export function printable(text: string): string {
  if (typeof text !== 'string') reject('invalid-options', 'text', 'text', text);
  return spelledOut(text);
}
