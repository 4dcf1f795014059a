import { type RefObject, useLayoutEffect, useState } from 'react';

const step = 0.08;
const least = 0.6;

/**
 * Scales the cards by `--fit` until the table is no taller than its `min-height`. They grow again
 * only when there is room for much more, so that they do not breathe from move to move.
 */
function fit(table: HTMLElement): void {
  const room = parseFloat(getComputedStyle(table).minHeight);
  // A patience keeps its places, so a long column makes the table longer.
  if (!room || table.matches('[data-patience]')) return;
  function fitsAt(scale: number): boolean {
    table.style.setProperty('--fit', scale.toFixed(2));
    return table.offsetHeight <= room + 1;
  }
  let scale = Number(table.style.getPropertyValue('--fit') || 1);
  const mayGrow = scale < 1 && !table.matches('[data-moving]');
  if (mayGrow && fitsAt(Math.min(scale + 2.5 * step, 1))) scale = 1;
  while (!fitsAt(scale) && scale - step > least - 0.01) scale -= step;
}

export interface Room {
  readonly width: number;
  /** The window is too low for anything to stand above the hand. */
  readonly isLow: boolean;
}

/** Keeps the table within the window as its `content` changes, and gives the room that it has. */
export function useFit(
  root: RefObject<HTMLElement | null>,
  content: unknown,
  isMoving: boolean,
): Room {
  const [width, setWidth] = useState(800);
  const [isLow, setLow] = useState(false);
  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return undefined;
    let frame = 0;
    function measure(): void {
      if (!table) return;
      setWidth(table.clientWidth);
      setLow(innerHeight <= 500 && table.clientWidth >= 520);
      fit(table);
    }
    // An observer must not resize what it observes.
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    observer.observe(table);
    measure();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [root]);
  useLayoutEffect(() => {
    if (root.current) fit(root.current);
  }, [root, content, isMoving, width, isLow]);
  return { width, isLow };
}
