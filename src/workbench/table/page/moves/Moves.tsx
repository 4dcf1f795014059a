import { createContext, type CSSProperties, type ReactElement, type ReactNode, use } from 'react';
import type { AnyCard, Place, PlainTypes } from '../felt/types';
import type { BoardProps } from '../kit';

interface ScenePile {
  readonly place: Place;
  readonly cards: readonly { readonly key: string; readonly card: AnyCard | null }[];
}

interface Props extends BoardProps<PlainTypes> {
  readonly scene: { readonly piles: readonly ScenePile[] };
  readonly isMoving: boolean;
  readonly onHurry: () => void;
  readonly children: ReactNode;
}

const Board = createContext<Props | null>(null);

export function Moves(props: Props): ReactElement {
  return <Board value={props}>{props.children}</Board>;
}

export function CardControl(props: {
  readonly pile: ScenePile;
  readonly at: number;
  readonly children: ReactNode;
}): ReactElement {
  const board = use(Board);
  const card = props.pile.cards[props.at]?.card;
  const move = board?.view.legalMoves.find((each) => card && each.card === card);
  return (
    <span
      className="card-control"
      role={move && 'button'}
      data-playable={move && ''}
      onClick={() => move && board?.onAct(move)}
    >
      {props.children}
    </span>
  );
}

export function PileControl(props: {
  readonly pile: ScenePile;
  readonly label: string;
  readonly className?: string | undefined;
  readonly style?: CSSProperties | undefined;
  readonly children?: ReactNode;
}): ReactElement {
  const { pile, player, index } = props.pile.place;
  return (
    <div
      role="group"
      aria-label={props.label}
      className={props.className}
      style={props.style}
      data-pile={[pile, player, index].join('|')}
    >
      {props.children}
    </div>
  );
}

export function SeatControl(props: {
  readonly player: string;
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  return <div className="seat-control">{props.children}</div>;
}

export function MoveBar(): ReactElement | null {
  const board = use(Board);
  if (!board) return null;
  const { game, view, over, onAct } = board;
  return (
    <section className="move-bar" aria-label="Your move" tabIndex={-1} data-focus-home>
      <p role="status">{over ? '' : view.legalMoves.length > 0 ? 'Your turn.' : 'Waiting…'}</p>
      <div role="group" aria-label="Moves">
        {(over ? [] : view.legalMoves)
          .filter((move) => !('card' in move))
          .slice(0, 4)
          .map((move) => (
            <button key={game.actionKey(move)} onClick={() => onAct(move)}>
              {game.describeAction(view, move)}
            </button>
          ))}
      </div>
    </section>
  );
}
