import { type AnyCard, isCard } from '../cards/card';
import { engineOf } from '../core/engine/engine-of';
import type { Game } from '../core/game';
import type { AnyGameTypes, GameEvent } from '../core/types';
import { inWords, nameCard } from '../core/words';
import { guarded, reject } from '../input/untrusted';

/** Far more than the longest game has. */
const mostEvents = 10_000_000;

/** A sentence, and the cards that it stands for if it tells of a card that is moved or shown. */
interface Line {
  readonly sentence: string;
  /** The words before and after the card. */
  readonly frame: readonly string[];
  readonly cards: (AnyCard | null)[];
}

function lineOf(sentence: string, { type, card }: GameEvent & { card?: unknown }): Line {
  if (!['card-moved', 'card-revealed'].includes(type) || (card !== null && !isCard(card))) {
    return { sentence, frame: [], cards: [] };
  }
  const frame = sentence.split(new RegExp(nameCard(card), 'i'));
  return { sentence, frame: frame.length === 2 ? frame : [], cards: [card] };
}

function continues(line: Line, next: Line): boolean {
  const [[first], [card]] = [line.cards, next.cards];
  if (first === undefined || card === undefined || (first === null) !== (card === null)) {
    return false;
  }
  return line.frame.length > 0
    ? line.frame.every((words, index) => words === next.frame[index])
    : line.sentence === next.sentence;
}

function merged({ sentence, frame: [before, after], cards }: Line): string {
  if (cards.length < 2) return sentence;
  const named = cards[0] === null ? `${cards.length} cards` : inWords(cards.map(nameCard));
  if (before) return `${before}${named}${after ?? ''}`;
  // The card is the subject, and only our own verbs are known.
  if (after?.startsWith(' goes ')) return `${named}${after.replace('goes', 'go')}`;
  if (after?.startsWith(' in ') && after.includes(' is shown')) {
    return `${named}${after.replace(' is shown', ' are shown')}`;
  }
  return cards[0] === null || after === undefined
    ? `${sentence} (${cards.length} times)`
    : `${sentence}; likewise ${inWords(cards.slice(1).map(nameCard))}`;
}

/**
 * Sentences for a list of events, in the words of `game.describeEvent`. Cards that make the same move,
 * or are shown, one after another share a sentence, as in "The king gives up 4 cards".
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { describeEvents } from 'standard-deck-rules/text';
 *
 * const state = game.setup();
 * console.log(describeEvents(game, game.events(state, game.legalMoves(state)[0]!, 'spectator')));
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-options` for anything but a list
 * of the game's events.
 * @category Text
 */
export function describeEvents<T extends AnyGameTypes>(
  game: Game<T>,
  events: readonly T['event'][],
): string[] {
  engineOf(game);
  const count = guarded('invalid-options', 'events', () =>
    Array.isArray(events) && events.length <= mostEvents
      ? events.length
      : reject('invalid-options', 'events', 'a list of events', events),
  );
  const lines: Line[] = [];
  for (let index = 0; index < count; index++) {
    const event = guarded('invalid-options', 'events', () => events[index]) as T['event'];
    const sentence = game.describeEvent(event);
    const line = guarded('invalid-options', 'events', () => lineOf(sentence, event));
    const last = lines[lines.length - 1];
    if (last && continues(last, line)) last.cards.push(...line.cards);
    else lines.push(line);
  }
  return lines.map(merged);
}
