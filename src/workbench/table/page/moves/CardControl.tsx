import { useDraggable } from '@dnd-kit/react';
import { type ReactElement, type ReactNode, use, useMemo } from 'react';
import type { ScenePile } from 'standard-deck-rules/ui';
import type { AnyCard } from '../felt/types';
import { markedWith } from './choice';
import { flag, PileLabel, useControls } from './context';
import { carriesFrom } from './drag';
import { cardsOf } from './fields';
import { effectOf, stateOf } from './pressable';
import { pileMark, rankMarkOf } from './spots';

interface Props {
  readonly pile: ScenePile;
  readonly at: number;
  readonly children: ReactNode;
}

/** One card. It is a button where it matters to the person, and a pile's top card stands for the pile. */
export function CardControl({ pile, at, children }: Props): ReactElement {
  const controls = useControls();
  const { turn, choice, isLive, playable, dragged } = controls;
  const label = use(PileLabel);
  const { key = '', card = null } = (pile.cards[at] ?? {}) as { key?: string; card?: AnyCard };
  const mark = pileMark(pile.place);
  const state = stateOf(controls, pile);
  const isTop = at === pile.cards.length - 1;
  const isForPile = isTop && state.isPressable;

  // Cards that are played from stay buttons between turns, so that the focus stays too.
  const isHeld = card !== null && state.zone === 'hand';
  const isLaidOut = card !== null && turn.isPatience && pile.role !== 'won';
  const isAmongUsable = card !== null && [...turn.usable.values()].some((it) => it.pile === mark);
  const isOwn = isHeld || isLaidOut || isAmongUsable;
  const isButton = isLive && (isOwn || isForPile);

  const rank = isHeld ? rankMarkOf(card) : '';
  const isRank = isHeld && markedWith(turn, [rank]).length > 0;
  const isWaiting = isHeld && turn.view.waiting && cardsOf(turn.view.waiting).includes(card);
  const isChosen =
    choice.cards.some((each) => each.key === key) ||
    choice.marks.includes(rank) ||
    (isTop && state.isChosen) ||
    isWaiting === true;
  const isPlayable = playable.has(key) || isRank;

  const carries = useMemo(
    () => isTop && turn.canMove && carriesFrom(turn, mark).size > 0,
    [isTop, turn, mark],
  );
  const canDrag = isLive && turn.canMove && (carries || (isOwn && turn.usable.size > 0));
  const { ref } = useDraggable({ id: key, data: { pile: mark, key }, disabled: !canDrag });
  const isBarred = isAmongUsable && !isPlayable && !isChosen;

  return (
    <span
      ref={ref}
      className="card-control"
      {...(isButton && {
        role: 'button',
        tabIndex: -1,
        'aria-label': card ? undefined : label,
        'aria-pressed': isChosen,
        'aria-description':
          (isForPile && effectOf(controls, { pile: mark, key })) ||
          (isBarred ? 'Cannot be used now' : undefined),
        'data-zone': state.zone,
        'data-line': pile.role === 'fan' ? undefined : mark,
        'data-quick': '',
        'data-pressed-as': key,
      })}
      data-card={card ?? undefined}
      data-chosen={flag(isChosen)}
      data-playable={flag(isPlayable || isForPile)}
      data-barred={flag(isBarred)}
      data-target={flag(isTop && state.isTarget && pile.role !== 'trick' && !isHeld)}
      data-draggable={flag(canDrag)}
      data-dragged={flag(dragged.includes(key))}
    >
      {children}
    </span>
  );
}
