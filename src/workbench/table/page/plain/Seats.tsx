import type { ReactElement } from 'react';
import { eitherOf, listed } from '../../../common/text';
import { playerLabel } from '../../../common/words';
import type { Fact } from './data';
import { Facts } from './Facts';
import { inRows, type ShownPile } from './piles';
import { SeatPile, SeatRow } from './SeatPiles';
import './seats.css';
import type { PlainGame } from '../felt/types';
import type { Picking } from './usePicking';

export interface Seat {
  readonly player: string;
  readonly badge: 'to act' | 'wins' | null;
  /** How its player left the match, if they did. */
  readonly left: string | undefined;
  readonly facts: readonly Fact[];
  readonly piles: readonly ShownPile[];
  /** The suits and ranks that their hand is known to be without. */
  readonly lacks: readonly string[];
}

interface Props {
  readonly game: PlainGame;
  readonly teams: readonly (readonly string[])[];
  readonly viewer: string;
  readonly seats: readonly Seat[];
  readonly hasEnded: boolean;
  readonly picking: Picking;
}

export function Seats({ game, teams, viewer, seats, ...rest }: Props): ReactElement {
  function roleOf(player: string): string | null {
    if (player === viewer) return 'you';
    const partners = teams.find((team) => team.includes(player))?.filter((each) => each !== player);
    if (!partners?.length) return null;
    if (partners.includes(viewer)) return 'partner';
    return `with ${listed(partners.map((each) => playerLabel(game, each)))}`;
  }

  // In a patience, a seat with nothing at it says nothing.
  const shown = seats.filter(
    ({ piles, facts }) =>
      seats.length > 1 || facts.length > 0 || piles.some(({ size }) => size > 0),
  );
  return (
    <div className="plain-seats">
      {shown.map(({ player, badge, left, facts, piles, lacks }) => (
        <section
          key={player}
          className={badge ? 'plain-marked' : ''}
          aria-label={`Seat of ${playerLabel(game, player)}`}
        >
          <h2>
            {playerLabel(game, player)}
            {roleOf(player) && <small> ({roleOf(player)})</small>}
          </h2>
          {(left ?? badge) && <mark>{left ?? badge}</mark>}
          <Facts facts={facts} />
          {inRows(piles).map((row) => {
            const [pile] = row;
            if (pile.inRow) return <SeatRow key={pile.key} row={row} {...rest} />;
            return (
              pile.size > 0 && (
                <SeatPile key={pile.key} pile={pile} folds={seats.length > 2} {...rest} />
              )
            );
          })}
          {lacks.length > 0 && <small className="plain-known">No {eitherOf(lacks)}</small>}
        </section>
      ))}
    </div>
  );
}
