import type { ReactElement } from 'react';
import { playerLabel } from '../../../common/words';
import type { Fact } from './data';
import { Facts } from './Facts';
import { Pile } from './Pile';
import type { ShownPile } from './piles';
import type { PlainGame, PlainView } from './types';
import type { Picking } from './usePicking';

interface Props {
  readonly game: PlainGame;
  readonly teams: readonly (readonly string[])[];
  readonly view: PlainView;
  readonly over: boolean;
  readonly facts: ReadonlyMap<string, readonly Fact[]>;
  readonly piles: readonly ShownPile[];
  readonly picking: Picking;
}

export function Seats({ game, teams, view, over, facts, piles, picking }: Props): ReactElement {
  const { viewer, outcome } = view;
  const ownTeam = teams.find((team) => team.includes(viewer));
  const seats = game.players.map((player) => ({
    player,
    piles: piles.filter((pile) => pile.player === player && pile.size > 0),
    facts: facts.get(player) ?? [],
  }));
  // In a patience, a seat with nothing at it says nothing.
  const shown = seats.filter(
    (seat) => seats.length > 1 || seat.piles.length + seat.facts.length > 0,
  );

  return (
    <div className="plain-seats">
      {shown.map(({ player, piles, facts }) => {
        const isActive = !over && view.activePlayers.includes(player);
        const badge = isActive ? 'to act' : outcome?.winners.includes(player) && 'wins';
        return (
          <section
            key={player}
            className={badge ? 'plain-marked' : ''}
            aria-label={`Seat of ${playerLabel(game, player)}`}
          >
            <div className="plain-who">
              <h2>
                {playerLabel(game, player)}
                {ownTeam?.includes(player) && (
                  <small> ({player === viewer ? 'you' : 'partner'})</small>
                )}
              </h2>
              {badge && <mark>{badge}</mark>}
              <Facts facts={facts} />
            </div>
            {piles.map((pile) => (
              <Pile
                key={pile.key}
                pile={pile}
                picking={picking}
                spread="row"
                most={seats.length > 2 ? 1 : 13}
              />
            ))}
          </section>
        );
      })}
    </div>
  );
}
