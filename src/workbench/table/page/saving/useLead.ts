import { useEffect, useState } from 'react';

/**
 * Whether this tab leads, of all that show a game: it alone plays the bots. The lead goes to the tab
 * that was last opened or used, so a frozen tab cannot hold a game up.
 */
export function useLead(gameId: string): boolean {
  const [leads, setLeads] = useState(false);

  useEffect(() => {
    const name = `card-table/${gameId}`;
    const leaving = new AbortController();
    const { signal } = leaving;
    const left = new Promise((resolve) => {
      signal.addEventListener('abort', resolve);
    });
    let queued = new AbortController();
    let holds = false;

    function hold(): Promise<unknown> {
      holds = true;
      if (!signal.aborted) setLeads(true);
      return left;
    }

    /** Having lost the lead, waits to have it back when the other tab closes. */
    function queue(): void {
      holds = false;
      if (signal.aborted) return;
      setLeads(false);
      const place = (queued = new AbortController());
      const hasGivenUp = AbortSignal.any([signal, place.signal]);
      navigator.locks.request(name, { signal: hasGivenUp }, hold).catch(() => {
        if (!hasGivenUp.aborted) queue();
      });
    }

    function seize(): void {
      if (holds) return;
      holds = true;
      queued.abort();
      navigator.locks.request(name, { steal: true }, hold).catch((error: unknown) => {
        // Any other error means that locks are forbidden here, as storage is.
        if (error instanceof DOMException && error.name === 'AbortError') queue();
        else setLeads(true);
      });
    }

    seize();
    for (const use of ['focus', 'pointerdown', 'keydown']) addEventListener(use, seize, { signal });
    document.addEventListener(
      'visibilitychange',
      () => {
        if (!document.hidden) seize();
      },
      { signal },
    );
    return () => {
      leaving.abort();
    };
  }, [gameId]);

  return leads;
}
