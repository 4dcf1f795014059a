import type { GameEvent } from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import { capital } from '../../../common/text';
import type { Names } from '../wording';
import { isActed, sinceDeal } from './log';
import { keyOf } from './places';
import type { PlainGame, TableEvent } from './types';

export interface Sayings {
  /** What each seat last did, without its name, unless the cards show it. */
  readonly bubbles: ReadonlyMap<string, string>;
  /** What came of the latest move. */
  readonly news: string;
}

const untold = new Set(['committed', 'game-over', 'round-ended', 'totals-changed']);

/** `tricks` has the keys of the piles where a card speaks for itself. */
export function sayingsOf(
  game: PlainGame,
  log: readonly GameEvent[],
  names: Names,
  nameOf: (player: string) => string,
  tricks: ReadonlySet<string>,
): Sayings {
  const events = sinceDeal(log).filter(({ type }) => !untold.has(type));
  const isPlay = (event: TableEvent): boolean =>
    event.type === 'card-moved' && tricks.has(keyOf(event.to));
  const words = (told: readonly TableEvent[]): string[] =>
    describeEvents(game, told, { names }).map((sentence) => sentence.replace(/\.$/, ''));

  function moveAt(start: number): TableEvent[] {
    const end = events.findIndex((event, at) => at > start && isActed(event));
    return events.slice(start, end < 0 ? undefined : end);
  }

  // Once a card is led, what was said before it is stale.
  const fresh = events.findLastIndex(isPlay);
  const latest = events.findLastIndex(isActed);
  const bubbles = new Map<string, string>();
  let news = '';
  for (const player of game.players) {
    const start = events.findLastIndex((each) => each.type === 'acted' && each.player === player);
    if (start < 0 || (start < fresh && start !== latest)) continue;
    const move = moveAt(start);
    const [first = '', ...rest] = words(move);
    const name = `${nameOf(player)} `;
    const isOwn = first.toLowerCase().startsWith(name.toLowerCase());
    if (isOwn && !move.some(isPlay)) bubbles.set(player, capital(first.slice(name.length)));
    if (start === latest) news = (isOwn ? rest : [first, ...rest]).slice(0, 3).join('. ');
  }
  return { bubbles, news };
}
