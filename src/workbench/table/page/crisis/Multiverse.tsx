import type { CSSProperties, ReactElement } from 'react';
import type {
  CrisisLocation,
  CrisisPlayer,
  CrisisPreview,
  CrisisView,
  Suit,
} from 'standard-deck-rules';
import { symbols } from '../Card';
import { howLeft } from '../wording';
import { Pawn } from './Pawn';

const dimensions: readonly Suit[] = ['spades', 'hearts', 'diamonds', 'clubs'];
const days = Array.from({ length: 10 }, (_, index) => index + 1);

function place({ dimension, day }: CrisisLocation): CSSProperties {
  return { left: `${(day - 1) * 10}%`, top: `${dimensions.indexOf(dimension) * 25}%` };
}

interface Props {
  readonly view: CrisisView<CrisisPlayer>;
  readonly preview: CrisisPreview | null;
}

/** The four dimensions by ten days. The seats above it say the same in words. */
export function Multiverse({ view, preview }: Props): ReactElement {
  const falling = view.phase === 'quick-action' ? view.collapsed.at(-1) : undefined;
  const fate = (dimension: Suit): string => {
    if (dimension === falling) return 'collapsing';
    if (view.collapsed.includes(dimension)) return 'collapsed';
    return dimension === preview?.collapse?.dimension ? 'threatened' : '';
  };
  const crowdAround = (player: CrisisPlayer): CrisisPlayer[] => {
    const { dimension, day } = view.players[player];
    return view.rules.order.filter(
      (other) => view.players[other].dimension === dimension && view.players[other].day === day,
    );
  };
  const stack = `${view.stackSize} in the stack`;
  const label = `The multiverse. Collapsed: ${view.collapsed.join(', ') || 'nothing'}. ${stack}.`;

  return (
    <div className="multiverse panel" role="img" aria-label={label}>
      <small>Day</small>
      <div className="days">
        {days.map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      <div className="suits">
        {dimensions.map((dimension) => (
          <span key={dimension} className={dimension}>
            {symbols[dimension]}
            <small>{dimension}</small>
          </span>
        ))}
      </div>
      <div className="grid">
        {dimensions.map((dimension) => (
          <div key={dimension} className={`dimension ${fate(dimension)}`}>
            {days.map((day) => (
              <span key={day} />
            ))}
            {fate(dimension) && <b>{fate(dimension)}</b>}
          </div>
        ))}
        {preview?.move && <span className="cell target" style={place(preview.move.to)} />}
        {view.rules.order.map((player) => (
          <span
            key={player}
            className={`cell ${view.players[player].knockedOutBy || howLeft(view, player) ? 'out' : ''}`}
            data-crowd={crowdAround(player).length}
            data-spot={crowdAround(player).indexOf(player)}
            style={place(view.players[player])}
          >
            <Pawn player={player} />
          </span>
        ))}
      </div>
      <small className="stack">{stack}</small>
    </div>
  );
}
