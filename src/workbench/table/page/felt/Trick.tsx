import type { ReactElement } from 'react';
import { CardFace } from '../Card';
import { PileControl } from '../moves';
import { spokenName } from './labels';
import { LaidCard } from './LaidCard';
import type { DrawnPile } from './piles';
import type { Chair } from './seating';
import { variables } from './style';
import type { Play, Tricks } from './tricks';

interface Props {
  readonly pile: DrawnPile;
  readonly tricks: Tricks;
  readonly chairs: readonly Chair[];
  readonly nameOf: (player: string) => string;
  /** Nobody saw the last trick go, so it stays until the next begins. */
  readonly lingers: boolean;
}

/** Where each card lies: before its player, side by side with any played with it, and over their earlier ones. */
function spotsOf(
  players: readonly (string | undefined)[],
  chairs: readonly Chair[],
): { x: number; y: number; nth: number; gaps: number; isStale: boolean }[] {
  return players.map((player, at) => {
    const { x = 0, y = 0 } = chairs.find((chair) => chair.player === player) ?? {};
    const start = players.findLastIndex((other, index) => index < at && other !== player) + 1;
    const next = players.findIndex((other, index) => index > at && other !== player);
    const end = next < 0 ? players.length : next;
    const isStale = players.includes(player, end);
    return { x: (x + 1) / 2, y: (y + 1) / 2, nth: at - start, gaps: end - start - 1, isStale };
  });
}

/** Each card before its player. */
export function Trick({ pile, tricks, chairs, nameOf, lingers }: Props): ReactElement {
  const { current, last } = tricks;
  const logged = [...(last?.plays ?? []), ...current];
  const players = pile.cards.map(
    ({ by, card }) => by ?? logged.findLast((play) => play.card === card)?.player,
  );
  const swept: readonly Play[] = lingers && last && players.length === 0 ? last.plays : [];
  const spots = spotsOf(swept.length > 0 ? swept.map(({ player }) => player) : players, chairs);
  const spotAt = (at: number): Record<string, number> => {
    const { isStale, ...spot } = spots[at] ?? { isStale: false };
    return { ...spot, opacity: isStale ? 0 : 1 };
  };
  const order = [...new Set(players)].flatMap((player) => (player ? nameOf(player) : []));
  return (
    <PileControl
      pile={pile.source}
      label={spokenName(pile) + (order.length > 0 ? `, from ${order.join(', ')}` : '')}
      className="felt-pile felt-trick"
      style={variables({ seats: chairs.length })}
    >
      {pile.cards.map((card, at) => (
        <LaidCard key={card.key} pile={pile} card={card} spot={spotAt(at)} />
      ))}
      {swept.map(({ card }, at) => (
        <div key={at} className="felt-card felt-swept" style={variables(spotAt(at))} aria-hidden>
          <CardFace card={card} />
        </div>
      ))}
    </PileControl>
  );
}
