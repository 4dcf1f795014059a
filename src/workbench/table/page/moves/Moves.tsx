import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Scene } from 'standard-deck-rules/ui';
import type { PlainAction, PlainTypes } from '../felt/types';
import type { BoardProps } from '../kit';
import { nothing, targetsOf } from './choice';
import { type Controls, ControlsContext } from './context';
import { type Drag, dragFrom, drop } from './drag';
import { Dragging } from './Dragging';
import { follow, type Touch, type Trail } from './gesture';
import { keyboardRef } from '../keyboard';
import './controls.css';
import { making } from './press';
import type { Spot } from './spots';
import { turnOf } from './turn';
import { useFinishing } from './useFinishing';
import { patience, useMaking } from './useMaking';

interface Props extends BoardProps<PlainTypes> {
  /** The scene that shows the view, whatever is drawn while cards travel. */
  readonly scene: Scene;
  readonly isMoving: boolean;
  readonly onHurry: () => void;
  readonly children: ReactNode;
}

function touchOf(spot: Spot, event: MouseEvent): Touch {
  const { timeStamp: time, x, y, detail, type } = event;
  const isFinger = ['touch', 'pen'].includes((event as PointerEvent).pointerType);
  const by = type === 'click' && detail === 0 ? 'key' : isFinger ? 'finger' : 'mouse';
  return { spot, time, x, y, by, isSecond: by === 'mouse' && detail === 2 };
}

/** Turns what the person does to the controls inside into moves. */
export function Moves(props: Props): ReactElement {
  const { game, view, events, scene, names, over, isMoving, onHurry } = props;
  const root = useRef<HTMLDivElement>(null);
  const turn = useMemo(() => turnOf(game, view, scene, over), [game, view, scene, over]);
  const { choice, refusal, answer } = useMaking(turn, props);
  const trail = useRef<Trail>({});

  const [isPicture, setIsPicture] = useState(false);
  useLayoutEffect(() => {
    setIsPicture(root.current?.closest('fieldset:disabled') != null);
    return keyboardRef(root.current);
  }, []);
  const isLive = !over && !isPicture && game.players.includes(view.viewer);

  function make(move: PlainAction): void {
    trail.current = {};
    answer((now, held) =>
      now.view.actionCount === view.actionCount ? making(move) : { choice: held },
    );
  }

  const acted = events.findLast(({ type }) => type === 'acted') as
    { action?: PlainAction } | undefined;
  const { finishing, hold } = useFinishing(turn, acted?.action, isLive, make);

  function press(spot: Spot, event: MouseEvent): void {
    if (!isLive) return;
    const touch = touchOf(spot, event);
    answer((now, held) => {
      const [result, next] = follow(now, held, trail.current, touch);
      trail.current = next;
      // The second half of a gesture leaves its card to land.
      if (isMoving && (result.move ?? result.choice !== held)) onHurry();
      return result;
    });
  }

  function cancel(): void {
    trail.current = {};
    if (finishing) hold();
    answer(() => ({ choice: nothing }));
  }

  const onKey = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === 'Enter' || key === ' ' || !isLive) return;
    trail.current = { landing: trail.current.landing };
    if (key === 'Escape' && !document.querySelector('dialog[open]')) cancel();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  // Cards that are dropped for a move stay where they are until the table shows it.
  const [drag, setDrag] = useState<(Drag & { readonly droppedAt?: number }) | null>(null);
  if (drag?.droppedAt !== undefined && drag.droppedAt !== events.length) setDrag(null);
  useEffect(() => {
    if (drag?.droppedAt === undefined) return undefined;
    const timer = setTimeout(() => setDrag(null), patience);
    return () => clearTimeout(timer);
  }, [drag]);

  function lift(from: Spot): void {
    if (isMoving) onHurry();
    setDrag(dragFrom(turn, choice, from));
  }

  function release(from: Spot, onto: Spot | null, event: PointerEvent): void {
    setDrag(null);
    if (!onto) return press(from, event);
    answer((now, held) => {
      const result = drop(now, held, from, onto);
      trail.current = {};
      if (result.move && drag && now === turn)
        setDrag({ ...drag, targets: new Set(), droppedAt: events.length });
      return result;
    });
  }

  const playable = useMemo(() => {
    const cards = choice.cards.length > 1 ? turn.partnersOf(choice.cards) : turn.usable.values();
    return new Set([...cards].map(({ key }) => key));
  }, [turn, choice]);
  const controls: Controls = {
    turn,
    choice,
    refusal,
    names,
    over,
    isLive,
    targets: drag?.targets ?? targetsOf(turn, choice),
    playable,
    dragged: drag?.keys ?? [],
    press: (spot, { nativeEvent }) => press(spot, nativeEvent),
    make,
    cancel,
    finishing,
  };

  return (
    <ControlsContext value={controls}>
      <Dragging root={root} onLift={lift} onDrop={release} onCancel={() => setDrag(null)}>
        <div ref={root} className="moves">
          {props.children}
        </div>
      </Dragging>
    </ControlsContext>
  );
}
