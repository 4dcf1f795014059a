import './secondPresses.css';

/** How long after a press another one counts as its echo, in milliseconds. */
const echoTime = 500;
/** The same after a move in a built-in game, whose button may by then offer to give up the next one. */
const moveEchoTime = 1500;
/** How far an echo may land from its press, in pixels. A finger is less exact than a mouse. */
const reach = { mouse: 10, finger: 32 };

interface EchoZone {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

const buttonOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('button') : null;
const isToggle = (button: Element | null): boolean => !!button?.hasAttribute('aria-pressed');
const isByKey = ({ detail }: MouseEvent): boolean => detail === 0;

/**
 * Makes a double-click, a double-tap, or a held or repeated Enter count once, whatever control the
 * first press brings under the pointer or the focus. A press elsewhere, or after another key, counts
 * at once. So does a second press of a toggle, such as a card in hand.
 */
export function ignoreSecondPresses(): void {
  const { dataset, style } = document.documentElement;
  let zone: EchoZone | undefined;
  let timer: number | undefined;
  let byMouse = true;
  let wasMove = false;

  function lowerGuard(): void {
    clearTimeout(timer);
    delete dataset.guard;
  }

  function isEcho(event: MouseEvent): boolean {
    if (isByKey(event)) {
      const button = buttonOf(event);
      return dataset.guard === 'keys' && button !== null && !isToggle(button);
    }
    if (!zone || Math.hypot(event.x - zone.x, event.y - zone.y) > zone.radius) return false;
    // A system may be set to allow a slower double-click than ours.
    return dataset.guard === 'spot' || (byMouse && event.detail === 2);
  }

  function swallowEcho(event: MouseEvent): void {
    wasMove = !!buttonOf(event)?.matches('.tabletop .move');
    if (!event.isTrusted || !isEcho(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // This runs after the page has answered the press.
  function raiseGuard(event: MouseEvent): void {
    if (!event.isTrusted) return;
    lowerGuard();
    zone = undefined;
    const button = buttonOf(event);
    const next = isByKey(event)
      ? document.activeElement
      : document.elementFromPoint(event.x, event.y);
    if (!button || (isToggle(button) && button.contains(next))) return;
    if (!isByKey(event)) {
      zone = { x: event.x, y: event.y, radius: byMouse ? reach.mouse : reach.finger };
      for (const [name, pixels] of Object.entries(zone))
        style.setProperty(`--guard-${name}`, `${pixels}px`);
    }
    dataset.guard = zone ? 'spot' : 'keys';
    timer = window.setTimeout(lowerGuard, wasMove ? moveEchoTime : echoTime);
  }

  function watchKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') lowerGuard();
    else if (event.repeat && (event.key === 'Enter' || buttonOf(event))) event.preventDefault();
  }

  const first = { capture: true };
  addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'), first);
  addEventListener('keydown', watchKey, first);
  addEventListener('mousedown', swallowEcho, first);
  addEventListener('click', swallowEcho, first);
  addEventListener('click', raiseGuard);
}
