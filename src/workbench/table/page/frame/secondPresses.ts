import { doubleTime, reach } from './doublePress';
import './secondPresses.css';

/** A press echoes for longer after a move in a built-in game, whose button may by then offer to give up the next one. */
const moveEchoTime = 1500;

interface EchoZone {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

const buttonOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('button') : null;
/** The cards and piles of a defined game tell a double press from two quick ones themselves. */
const isQuick = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-quick]') !== null;
const isToggle = (button: Element | null): boolean => !!button?.hasAttribute('aria-pressed');
const isByKey = ({ detail }: MouseEvent): boolean => detail === 0;

/**
 * Makes a double-click, a double-tap, or a held or repeated Enter count once, whatever control the
 * first press brings under the pointer or the focus. A press elsewhere, or after another key, counts
 * at once. So does a second press of a toggle, such as a card in hand. After a press on a control that
 * is marked `data-quick`, only other buttons are guarded.
 */
export function ignoreSecondPresses(): void {
  const { dataset, style } = document.documentElement;
  let zone: EchoZone | undefined;
  let timer: number | undefined;
  let byMouse = true;
  let wasMove = false;
  let wasQuick = false;

  function lowerGuard(): void {
    clearTimeout(timer);
    delete dataset.guard;
  }

  function isEcho(event: MouseEvent): boolean {
    const button = buttonOf(event);
    if (wasQuick && (!button || isQuick(event))) return false;
    if (isByKey(event)) return dataset.guard === 'keys' && button !== null && !isToggle(button);
    if (!zone || Math.hypot(event.x - zone.x, event.y - zone.y) > zone.radius) return false;
    // A system may be set to allow a slower double-click than ours.
    return (dataset.guard ?? 'keys') !== 'keys' || (byMouse && event.detail === 2);
  }

  function swallowEcho(event: MouseEvent): void {
    wasMove = !!buttonOf(event)?.matches('.tabletop .move');
    if (!event.isTrusted || !isEcho(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function guard(kind: 'spot' | 'buttons' | 'keys'): void {
    dataset.guard = kind;
    timer = window.setTimeout(lowerGuard, wasMove ? moveEchoTime : doubleTime);
  }

  // This runs after the page has answered the press.
  function raiseGuard(event: MouseEvent): void {
    if (!event.isTrusted) return;
    lowerGuard();
    zone = undefined;
    wasQuick = isQuick(event);
    const button = buttonOf(event);
    const next = isByKey(event)
      ? document.activeElement
      : document.elementFromPoint(event.x, event.y);
    if (!wasQuick && (!button || (isToggle(button) && button.contains(next)))) return;
    if (isByKey(event)) return guard('keys');
    zone = { x: event.x, y: event.y, radius: byMouse ? reach.mouse : reach.finger };
    if (wasQuick) return guard('buttons');
    for (const [name, pixels] of Object.entries(zone))
      style.setProperty(`--guard-${name}`, `${pixels}px`);
    guard('spot');
  }

  function watchKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') lowerGuard();
    else if (event.repeat && (event.key === 'Enter' || buttonOf(event))) event.preventDefault();
    else if (isQuick(event) && !buttonOf(event)) {
      // Such a control is no `button`, so no trusted click follows.
      lowerGuard();
      [wasQuick, wasMove] = [true, false];
      guard('keys');
    }
  }

  const first = { capture: true };
  addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'), first);
  addEventListener('keydown', watchKey, first);
  addEventListener('mousedown', swallowEcho, first);
  addEventListener('click', swallowEcho, first);
  addEventListener('click', raiseGuard);
}
