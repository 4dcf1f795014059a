import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef } from 'react';

/** To spread on the element that holds the cards. */
export interface ArrowKeys {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly onFocus: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

const cardsIn = (holder: Element | null): HTMLElement[] => [
  ...(holder?.querySelectorAll<HTMLElement>('.pick') ?? []),
];

/** Tab comes to the card that has the focus, or else a chosen one, or else the first that can be used. */
function placeTabStop(holder: Element | null): void {
  const cards = cardsIn(holder);
  const [stop] = [':focus', '[aria-pressed=true]', ':not(.barred)', '*'].flatMap((selector) =>
    cards.filter((card) => card.matches(selector)),
  );
  for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
}

function cardAfter(key: string, cards: HTMLElement[], card: HTMLElement): HTMLElement | undefined {
  const step = (by: number): HTMLElement | undefined =>
    cards.at((cards.indexOf(card) + by) % cards.length);
  return {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    ArrowUp: step(-1),
    ArrowDown: step(1),
    Home: cards[0],
    End: cards.at(-1),
  }[key];
}

/**
 * Makes the `CardButton`s in an element one Tab stop, with the arrow keys, Home and End to go among
 * them.
 */
export function useArrowKeys(): ArrowKeys {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    placeTabStop(ref.current);
  });
  return {
    ref,
    onFocus: () => {
      placeTabStop(ref.current);
    },
    onKeyDown: (event) => {
      const cards = cardsIn(ref.current);
      const card = cards.find((each) => each === event.target);
      if (!card || event.altKey || event.ctrlKey || event.metaKey) return;
      const next = cardAfter(event.key, cards, card);
      if (!next) return;
      event.preventDefault();
      next.focus();
    },
  };
}
