import { Cursor, PointerActivationConstraints, PreventSelection } from '@dnd-kit/dom';
import { DragDropProvider, PointerSensor } from '@dnd-kit/react';
import { type ReactElement, type ReactNode, type RefObject, useRef } from 'react';
import type { Spot } from './spots';

interface Props {
  readonly root: RefObject<HTMLElement | null>;
  readonly onLift: (from: Spot) => void;
  /** `onto` is empty for a drop on nothing, and `null` if the card has hardly left its place. */
  readonly onDrop: (from: Spot, onto: Spot | null, event: PointerEvent) => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** In pixels: how far a pointer goes before a drag begins, and within which it is still a hasty press. */
const distance = { lift: 8, slip: 20 };

const sensors = [
  PointerSensor.configure({
    activationConstraints: () => [
      new PointerActivationConstraints.Distance({ value: distance.lift }),
    ],
  }),
];
// The cards themselves are moved, not a copy, so that they travel on from where they are dropped.
const plugins = [Cursor, PreventSelection];

function overlap(one: DOMRect, other: DOMRect): number {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The destination under the pointer, or else one that the card covers. Another pile under the pointer counts as half covered. */
function spotUnder(root: Element, card: Element, { x, y }: PointerEvent): Spot {
  const face = (card.firstElementChild ?? card).getBoundingClientRect();
  const places = [...root.querySelectorAll<HTMLElement>('[data-pile], [data-seat]')].map((each) => {
    const box = each.getBoundingClientRect();
    const isUnder = overlap(box, new DOMRect(x, y, 1, 1)) > 0;
    const share = overlap(box, face) / (face.width * face.height);
    const isTarget = 'target' in each.dataset;
    const nearness = isUnder ? 2 : share > 0.2 ? share : 0;
    const fit = isTarget ? nearness : Number(isUnder) / 2;
    return { pile: each.dataset.pile, seat: each.dataset.seat, fit };
  });
  const [best] = places.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
  return { pile: best?.pile, seat: best?.seat };
}

/** Lets the cards inside be dragged, by mouse or by finger. */
export function Dragging({ root, onLift, onDrop, onCancel, children }: Props): ReactElement {
  const farthest = useRef(0);
  function shift(selector: string, by: string): void {
    for (const card of root.current?.querySelectorAll<HTMLElement>(selector) ?? [])
      card.style.setProperty('--drag', by);
  }

  return (
    <DragDropProvider
      sensors={sensors}
      plugins={plugins}
      onBeforeDragStart={({ operation: { source } }) => {
        farthest.current = 0;
        shift('.card-control[style]', '');
        if (source) onLift(source.data);
      }}
      onDragMove={({ to, operation: { position } }) => {
        const { x, y } = to ?? position.current;
        const [across, down] = [x - position.initial.x, y - position.initial.y];
        farthest.current = Math.max(farthest.current, Math.hypot(across, down));
        shift('[data-dragged]', `${across}px ${down}px`);
      }}
      onDragEnd={({ canceled, nativeEvent, operation: { source, position } }) => {
        if (canceled || !source?.element || !root.current) return onCancel();
        const event = nativeEvent as PointerEvent;
        const { x, y } = position.initial;
        const isSlip =
          Math.max(farthest.current, Math.hypot(event.x - x, event.y - y)) < distance.slip;
        onDrop(source.data, isSlip ? null : spotUnder(root.current, source.element, event), event);
      }}
    >
      {children}
    </DragDropProvider>
  );
}
