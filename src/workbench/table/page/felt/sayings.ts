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

const isDealtToAll = (event: TableEvent): boolean =>
  event.type === 'card-moved' && event.from.pile === 'stack' && event.to.player === null;

export function sayingsOf(
  game: PlainGame,
  { viewer, activePlayers }: PlainView,
  log: readonly GameEvent[],
  { names, nameOf, tricks }: Voice,
): Sayings {
  const isPlay = (event: TableEvent): boolean =>
    event.type === 'card-moved' && tricks.has(keyOf(event.to));
  const you = game.players.includes(viewer) ? { you: viewer } : {};
  const words = (told: readonly TableEvent[]): string[] =>
    describeEvents(game, told, { names, ...you });

  /** What was shown or announced, or all of it if that is brief. */
  function newsIn(move: readonly TableEvent[], sentences: readonly string[]): string {
    const announced = words(move.filter(({ type }) => type !== 'card-moved'));
    const chief = sentences.filter((sentence) => announced.includes(sentence));
    const isBrief = sentences.length <= 2 && !move.some(isPlay);
    return (isBrief ? sentences : chief).map((each) => each.replace(/(?<![.!?])$/, '.')).join(' ');
  }

  const bubbles = new Map<string, string>();
  const heard = new Set<string>();
  let news: string | undefined;

  // Back from the latest move, as far as a card played to a trick or dealt to the table.
  let events = sinceDeal(log).filter(({ type }) => !untold.has(type));
  for (let left = 2 * game.players.length; left > 0 && events.some(isActed); left--) {
    const move = sinceAction(events);
    let sentences = words(move);
    const says = new Map<string, string>();
    for (const { player } of move.filter((event) => event.type === 'acted')) {
      const subject = player === viewer ? 'You ' : `${capital(nameOf(player))} `;
      const own = sentences.find((sentence) => sentence.startsWith(subject));
      const isStale = heard.has(player) || (news !== undefined && activePlayers.includes(player));
      heard.add(player);
      sentences = sentences.filter((sentence) => sentence !== own);
      if (!own || isStale || move.some(isPlay)) continue;
      const said = player === viewer ? own : capital(own.slice(subject.length));
      says.set(player, said.replace(/\.$/, ''));
    }
    const isTurning = move.some(isPlay) || move.some(isDealtToAll);
    if (news !== undefined && isTurning) break;
    news ??= newsIn(move, sentences);
    for (const [player, said] of says) bubbles.set(player, said);
    if (isTurning) break;
    events = events.slice(0, -move.length);
  }
  return { bubbles, news: news ?? '' };
}
