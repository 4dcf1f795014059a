// Controls with the same `data-zone` are one Tab stop. Those with the same `data-line` are a pile, or
// a column of a grid, which the left and right arrows take as a whole.

const controlsIn = (root: Element, zone?: string): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>('[data-zone]')].filter(
    ({ dataset }) => zone === undefined || dataset.zone === zone,
  );

/** Where Tab comes to in a zone: the first control that matches the first of these. */
const stops = [':focus', '[aria-pressed=true]', '[data-target]', '[data-playable]', '*'];

function placeTabStops(root: Element): void {
  for (const zone of new Set(controlsIn(root).map(({ dataset }) => dataset.zone))) {
    const controls = controlsIn(root, zone);
    const [stop] = stops.flatMap((selector) => controls.find((it) => it.matches(selector)) ?? []);
    for (const control of controls) control.tabIndex = control === stop ? 0 : -1;
  }
}

function controlAfter(key: string, all: HTMLElement[], from: HTMLElement): HTMLElement | undefined {
  const lineOf = (each: HTMLElement): unknown => each.dataset.line ?? each;
  const lines = [...new Set(all.map(lineOf))];
  function across(by: number): HTMLElement | undefined {
    const line = lines.at((lines.indexOf(lineOf(from)) + by) % lines.length);
    const controls = all.filter((each) => lineOf(each) === line);
    const { row } = from.dataset;
    return controls.find(({ dataset }) => row && dataset.row === row) ?? controls.at(-1);
  }
  const along = (by: number): HTMLElement | undefined =>
    all.at((all.indexOf(from) + by) % all.length);
  return {
    ArrowLeft: across(-1),
    ArrowRight: across(1),
    ArrowUp: along(-1),
    ArrowDown: along(1),
    Home: all[0],
    End: all.at(-1),
  }[key];
}

/** Lets the keyboard work the controls in an element, until the result is called. */
export const keyboardRef = (root: HTMLElement | null): (() => void) | undefined =>
  root ? attachKeyboard(root) : undefined;

function attachKeyboard(root: HTMLElement): () => void {
  let held: { control: HTMLElement; pile: Element | null; at: number; zone?: string } | undefined;
  const inPile = (pile: Element | null): HTMLElement[] => (pile ? controlsIn(pile) : []);

  function onFocus({ target }: FocusEvent): void {
    const control = target as HTMLElement;
    const { zone, focusHome } = control.dataset;
    const pile = control.closest('[data-pile]');
    if (zone && pile) held = { control, pile, zone, at: inPile(pile).indexOf(control) };
    else if (focusHome === undefined || held?.control.matches(':is(html *)[data-zone]'))
      held = undefined;
    placeTabStops(root);
  }

  /** When a card goes, the focus stays in its pile, or else in its zone, or else goes to the bar. */
  function keepFocusNear(): void {
    if (!held || (held.control.isConnected && held.control.dataset.zone)) return;
    const { pile, at, zone, control } = held;
    held = undefined;
    const now = document.activeElement;
    if (now !== control && !now?.matches('body, [data-focus-home]')) return;
    const left = pile?.isConnected ? inPile(pile) : [];
    const near =
      left[control.dataset.line ? left.length - 1 : Math.min(at, left.length - 1)] ??
      controlsIn(root, zone).find(({ tabIndex }) => tabIndex === 0) ??
      root.querySelector<HTMLElement>('[data-focus-home]');
    near?.focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent): void {
    const control = event.target as HTMLElement;
    const { zone } = control.dataset;
    if (!zone || event.altKey || event.ctrlKey || event.metaKey) return;
    if (control.role === 'button' && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      if (!event.repeat) control.click();
      return;
    }
    const next = controlAfter(event.key, controlsIn(root, zone), control);
    if (next) event.preventDefault();
    next?.focus();
  }

  const observer = new MutationObserver(() => {
    placeTabStops(root);
    keepFocusNear();
  });
  const attributeFilter = ['data-zone', 'data-playable', 'data-target', 'aria-pressed'];
  observer.observe(root, { subtree: true, childList: true, attributeFilter });
  const listening = new AbortController();
  root.addEventListener('focusin', onFocus, listening);
  root.addEventListener('keydown', onKey, listening);
  placeTabStops(root);
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
