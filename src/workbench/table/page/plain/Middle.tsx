import type { CSSProperties, ReactElement } from 'react';
import type { GameEvent } from 'standard-deck-rules';
import { useArrowKeys } from '../useArrowKeys';
import type { Fact } from './data';
import { Facts } from './Facts';
import { Pile } from './Pile';
import './piles.css';
import { inRows, type ShownPile } from './piles';
import { Tableau } from './Tableau';
import { TrickPile } from './TrickPile';
import { trickIn } from './tricks';
import type { PlainGame } from '../felt/types';
import type { Picking } from './usePicking';

interface Props {
  readonly game: PlainGame;
  readonly events: readonly GameEvent[];
  readonly piles: readonly ShownPile[];
  readonly facts: readonly Fact[];
  readonly picking: Picking;
}

/** What belongs to no player. The longest face-up row is the tableau, on any face-down one as long. */
export function Middle({ game, events, piles, facts, picking }: Props): ReactElement {
  const arrows = useArrowKeys();
  const rows = inRows(piles);
  const columns = rows
    .filter(([{ inRow, isSeen }]) => inRow && isSeen)
    .reduce<readonly ShownPile[]>((best, row) => (row.length >= best.length ? row : best), []);
  const beneath = rows.find(
    (row) => row[0].inRow && !row[0].isSeen && row.length === columns.length,
  );
  const hasTableau = columns.length > 0;

  function lone(pile: ShownPile): ReactElement | null {
    const isPicked = pile.cards.some((card) => picking.named.has(card));
    const trick =
      game.players.length > 1 && !isPicked && !picking.tapOn(pile) && trickIn(pile, events);
    if (trick) return <TrickPile key={pile.key} game={game} label={pile.label} trick={trick} />;
    // An empty pile says nothing, but in a patience each has its place.
    if (pile.size === 0 && !hasTableau && !picking.tapOn(pile)) return null;
    const most = pile.role === 'fan' ? pile.size : hasTableau ? 3 : 5;
    return <Pile key={pile.key} pile={pile} picking={picking} most={most} explains={hasTableau} />;
  }

  return (
    <section className="plain-middle" aria-label="On the table">
      <div style={{ '--count': Math.max(columns.length, 5) } as CSSProperties} {...arrows}>
        <div className="plain-piles">
          {rows
            .filter((row) => row !== columns && row !== beneath)
            .map((row) =>
              row[0].inRow ? (
                <div key={row[0].key} className="plain-row">
                  <small aria-hidden>{row[0].inRow.label}</small>
                  {row.map((pile) => (
                    <Pile key={pile.key} pile={pile} picking={picking} most={1} explains />
                  ))}
                </div>
              ) : (
                lone(row[0])
              ),
            )}
          <Facts facts={facts} />
        </div>
        {hasTableau && <Tableau columns={columns} beneath={beneath ?? []} picking={picking} />}
      </div>
    </section>
  );
}
