import type { GameEvent } from 'standard-deck-rules';
import { describeEvents } from 'standard-deck-rules/text';
import { capital } from '../../../common/text';
import type { Names } from '../wording';
import { isActed, sinceAction, sinceDeal } from './log';
import { keyOf } from './places';
import type { PlainGame, PlainView, TableEvent } from './types';

export interface Sayings {
  /** What each seat last did, unless the cards show it or it is stale. */
  readonly bubbles: ReadonlyMap<string, string>;
  /** What else came of the latest move. */
  readonly news: string;
}

interface Voice {
  readonly names: Names;
  readonly nameOf: (player: string) => string;
  /** The keys of the piles where a card speaks for itself. */
  readonly tricks: ReadonlySet<string>;
}

const untold = new Set(['committed', 'game-over', 'round-ended', 'totals-changed']);

export function sayingsOf(
  game: PlainGame,
  { viewer, activePlayers }: PlainView,
  log: readonly GameEvent[],
  { names, nameOf, tricks }: Voice,
): Sayings {
  const isPlay = (event: TableEvent): boolean =>
    event.type === 'card-moved' && tricks.has(keyOf(event.to));
  const you = game.players.includes(viewer) ? { you: viewer } : {};
  const bubbles = new Map<string, string>();
  const heard = new Set<string>();
  let news: string | undefined;

  // Back from the latest move, until each seat has had its say or a card was played to a trick.
  let events = sinceDeal(log).filter(({ type }) => !untold.has(type));
  for (let left = 2 * game.players.length; left > 0 && events.some(isActed); left--) {
    const move = sinceAction(events);
    let sentences = describeEvents(game, move, { names, ...you });
    for (const { player } of move.filter((event) => event.type === 'acted')) {
      const subject = player === viewer ? 'You ' : `${capital(nameOf(player))} `;
      const own = sentences.find((sentence) => sentence.startsWith(subject));
      const isStale = heard.has(player) || (news !== undefined && activePlayers.includes(player));
      heard.add(player);
      sentences = sentences.filter((sentence) => sentence !== own);
      if (!own || isStale || move.some(isPlay)) continue;
      const said = player === viewer ? own : capital(own.slice(subject.length));
      bubbles.set(player, said.replace(/\.$/, ''));
    }
    // The first sentence of a play tells of a card that is there to be seen.
    const isTold = move.some(isPlay) && sentences.length === 1 && !move.some(isSweep);
    news ??= isTold ? '' : sentences.map((each) => each.replace(/(?<![.!?])$/, '.')).join(' ');
    if (move.some(isPlay)) break;
    events = events.slice(0, -move.length);
  }
  return { bubbles, news: news ?? '' };

  function isSweep(event: TableEvent): boolean {
    return event.type === 'card-moved' && tricks.has(keyOf(event.from));
  }
}
