import { useEffect, useState } from 'react';

/** Whether the board's cards have come to rest, since the component was first drawn. */
export function useCardsAtRest(): boolean {
  const [haveRested, setHaveRested] = useState(false);
  useEffect(() => {
    if (haveRested) return;
    function look(): void {
      if (!document.querySelector('.play [data-moving]')) setHaveRested(true);
    }
    const observer = new MutationObserver(look);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-moving'],
    });
    // The board may start to move in an effect of its own.
    const timer = setTimeout(look);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [haveRested]);
  return haveRested;
}
