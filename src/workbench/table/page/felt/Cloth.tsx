import type { ReactElement, RefObject } from 'react';
import type { Presentation } from 'standard-deck-rules/define';
import type { BoardProps } from '../kit';
import { MoveBar, useTargets } from '../moves';
import { arrange } from './arrange';
import { FactList } from './FactList';
import './felt.css';
import './middle.css';
import './narrow.css';
import './low.css';
import { LastTrick } from './LastTrick';
import { Near } from './Near';
import { drawnPiles } from './piles';
import { PileSpots } from './PileSpots';
import type { Reading } from './reading';
import { Seat } from './Seat';
import { chairsOf, type Side } from './seating';
import { variables } from './style';
import { Tableau } from './Tableau';
import { Trick } from './Trick';
import type { PlainTypes } from './types';
import { useFit } from './useFit';
import type { Scenes } from './useScenes';
import { useSpots } from './useSpots';

interface Props extends Pick<BoardProps<PlainTypes>, 'game' | 'view' | 'events' | 'over'> {
  readonly root: RefObject<HTMLDivElement | null>;
  readonly presentation: Presentation;
  readonly scenes: Scenes;
  readonly reading: Reading;
  readonly travels: boolean;
  /** The memory switch. */
  readonly children: ReactElement;
}

const narrowestWide = 560;

/** The table in one scene: the seats round the shared piles, and then the viewer's hand and moves. */
export function Cloth(props: Props): ReactElement {
  const { root, game, presentation, view, events, over, scenes, reading } = props;
  const { scene, before, rest, isMoving } = scenes;
  const { nameOf, facts, news } = reading;
  const aimed = useTargets();
  const spots = useSpots(game, view, events, rest, aimed);
  const { width, isLow } = useFit(root, scene, isMoving);
  const isNarrow = width < narrowestWide;
  const chairs = chairsOf(game.players, view.viewer, presentation.teams, isNarrow);
  const piles = drawnPiles(scene, { ...reading, presentation, before, rest });
  const setting = { presentation, view, events, over, reading, chairs, spots, aimed };
  const { sitters, middle, hasFan, trick, columns } = arrange(piles, setting);

  const at = (side: Side): typeof sitters => sitters.filter((each) => each.side === side);
  const [own] = sitters;
  const isPatience = columns !== null && sitters.length === 1;
  const facesIn = (room: number): number => Math.max(Math.floor((room - 50) / 19), 4);
  const room = isLow ? width * 0.7 : width;
  const perLine = {
    bottom: isNarrow ? 13 : facesIn(room * 0.62),
    top: facesIn(room / Math.max(at('top').length, 1)),
    left: isNarrow ? 4 : 7,
    right: isNarrow ? 4 : 7,
  };
  const seatsAt = (side: Side): ReactElement => (
    <div className="felt-side" style={variables({ abreast: at(side).length })} data-side={side}>
      {at(side).map((sitter) => (
        <Seat key={sitter.player} sitter={sitter} perLine={perLine[side]} />
      ))}
    </div>
  );
  const across = Math.max(columns?.faces.length ?? 0, columns ? middle.length : 0);

  return (
    <div
      ref={root}
      className="felt"
      style={variables({ width: room, across, seats: chairs.length })}
      data-shape={isLow ? 'low' : isNarrow ? 'narrow' : 'wide'}
      data-patience={isPatience || undefined}
      data-trick={trick ? true : undefined}
      data-sides={at('left').length || undefined}
      data-moving={isMoving || undefined}
    >
      {seatsAt('left')}
      {seatsAt('top')}
      {seatsAt('right')}
      {trick && (
        <div className="felt-aside">
          <div className="felt-corner">
            <PileSpots piles={middle} perLine={perLine.left} />
          </div>
          <FactList facts={facts.table} />
        </div>
      )}
      <section className="felt-middle" aria-label="On the table">
        {!isPatience && !trick && <FactList facts={facts.table} />}
        <div className="felt-shared" data-fan={(hasFan && !isPatience) || undefined}>
          {trick ? (
            <Trick {...trick} chairs={chairs} nameOf={nameOf} lingers={!props.travels} />
          ) : (
            <PileSpots piles={middle} perLine={facesIn(at('left').length > 0 ? room / 2 : room)} />
          )}
        </div>
        {columns && <Tableau {...columns} />}
      </section>
      {own && (
        <Near
          sitter={own}
          events={events}
          perLine={perLine.bottom}
          hasPlate={!isPatience || own.piles.length > 0}
        />
      )}
      <div className="felt-bar">
        {!isPatience && !over && news && <p className="felt-news">{news}</p>}
        <MoveBar />
      </div>
      <div className="felt-rail">
        {props.children}
        {isPatience && <FactList facts={[...facts.table, ...(own?.facts ?? [])]} />}
        {trick?.tricks.last && <LastTrick trick={trick.tricks.last} nameOf={nameOf} />}
      </div>
    </div>
  );
}
