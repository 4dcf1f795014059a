/** Where the focus goes when its control has gone: the first of these that takes it. */
const homes = ['dialog[open] [tabindex]', '.result', '[data-focus-home]', 'main'];

/** Gives the keyboard a new place whenever the element that had the focus is removed or disabled. */
export function keepFocus(root: HTMLElement): void {
  let holder: EventTarget | null = null;
  root.addEventListener('focusin', ({ target }) => (holder = target));

  new MutationObserver(() => {
    if (!(holder instanceof Element)) return;
    if (holder.getClientRects().length > 0 && !holder.matches(':disabled')) return;
    for (const selector of homes) {
      const home = root.querySelector<HTMLElement>(selector);
      home?.focus({ preventScroll: true });
      if (home === document.activeElement) return;
    }
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
}
