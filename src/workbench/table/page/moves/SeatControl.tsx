import type { ReactElement, ReactNode } from 'react';
import { markedWith } from './choice';
import { flag, useControls } from './context';
import { effectOf } from './pressable';
import { seatMark } from './spots';

interface Props {
  readonly player: string;
  readonly label: string;
  readonly children: ReactNode;
}

/** A name plate, which is a button while a move can name its player. */
export function SeatControl({ player, label, children }: Props): ReactElement {
  const controls = useControls();
  const { turn, choice, targets, isLive } = controls;
  const mark = seatMark(player);
  const isButton = isLive && (targets.has(mark) || markedWith(turn, [mark]).length > 0);
  const isChosen = choice.marks.includes(mark);
  return (
    <div
      className="seat-control"
      {...(isButton && {
        role: 'button',
        tabIndex: -1,
        'aria-label': label,
        'aria-pressed': isChosen,
        'aria-description': effectOf(controls, { seat: player }),
        'data-zone': 'table',
        'data-quick': '',
      })}
      data-seat={player}
      data-target={flag(targets.has(mark))}
      data-chosen={flag(isChosen)}
      onClick={(event) => isButton && controls.press({ seat: player }, event)}
    >
      {children}
    </div>
  );
}
