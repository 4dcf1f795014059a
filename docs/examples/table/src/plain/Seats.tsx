import type { ReactElement } from 'react';
import { capitalized } from '../kit.js';
import type { Fact } from './data.js';
import { Facts } from './Facts.js';
import { Pile } from './Pile.js';
import type { PlainView } from './types.js';
import type { Picking } from './usePicking.js';

interface Props {
  readonly view: PlainView;
  readonly over: boolean;
  readonly facts: ReadonlyMap<string, readonly Fact[]>;
  /** The viewer's piles that are shown in their hand's place instead. */
  readonly held: readonly string[];
  readonly picking: Picking;
}

export function Seats({ view, over, facts, held, picking }: Props): ReactElement {
  const { viewer, outcome } = view;
  const seats = Object.entries(view.players).map(([player, piles]) => {
    const score = outcome?.scores?.[player];
    return {
      player,
      piles: Object.entries(piles).filter(
        ([name, cards]) => cards.length > 0 && !(player === viewer && held.includes(name)),
      ),
      facts: [
        ...(score === undefined ? [] : [{ label: 'Score', text: String(score) }]),
        ...(facts.get(player) ?? []),
      ],
    };
  });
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
            aria-label={`Seat of ${player}`}
          >
            <div className="plain-who">
              <h2>
                {capitalized(player)}
                {player === viewer && <small> (you)</small>}
              </h2>
              {badge && <mark>{badge}</mark>}
              <Facts facts={facts} />
            </div>
            {piles.map(([name, cards]) => (
              <Pile
                key={name}
                name={name}
                cards={cards}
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
