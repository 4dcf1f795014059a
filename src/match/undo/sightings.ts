import type { AnyCard } from '../../cards/card';
import type { Engine } from '../../core/engine/engine';
import type { GameTypes } from '../../core/types';
import { planBeneath } from '../../define/plan-beneath';
import { piecesShown } from '../../define/trace';
import type { Match } from '../types';
import { Acquaintance } from './acquaintance';
import { traceMatch } from './traced';

/** What the ledger says of one action, to one player. */
export interface Sightings {
  /** The cards that it showed them, which were news to them. */
  readonly news: AnyCard[];
  /** The cards that it shuffled, and did not show them afterwards. */
  readonly lost: Set<AnyCard>;
}

/**
 * For each player, the sightings in each action from `count` on, if the match's cards can be traced.
 * A player's list ends once they have been shown every card.
 */
export function sightingsOf<T extends GameTypes>(
  engine: Engine<T>,
  match: Match<T>,
  count: number,
): Sightings[][] {
  const plan = planBeneath(engine);
  if (!plan) return [];
  const cardOf = (piece: number): AnyCard => match.deck[piece] as AnyCard;
  const lists = engine.game.players.map((): Sightings[] => []);
  let watching: { player: string; met: Acquaintance; list: Sightings[] }[] = [];
  const isTraced = traceMatch(engine, plan, match, {
    onAction(_, index, piles) {
      if (index === count) {
        watching = engine.game.players.map((player, seat) => ({
          player,
          met: new Acquaintance(plan, match.deck, player, piles),
          list: lists[seat] as Sightings[],
        }));
      }
      watching = watching.filter(({ met }) => !met.isComplete);
      for (const { list } of watching) list.push({ news: [], lost: new Set() });
    },
    onEntry(entry, pieces, piles) {
      for (const { player, met, list } of watching) {
        const { news, lost } = list[list.length - 1] as Sightings;
        news.push(...met.hear(entry, pieces, piles));
        if (entry.type === 'shuffled') for (const piece of pieces) lost.add(cardOf(piece));
        for (const piece of piecesShown(plan, entry, pieces, [player])) lost.delete(cardOf(piece));
      }
    },
  });
  return isTraced ? lists : [];
}
