// Which games some tab shows. Each such tab shares a lock, which the browser frees when the tab goes.
const lockOf = (id: string): string => `card-table-open/${id}`;

let release: (() => void) | undefined;

/** Where locks are forbidden, so is storage, and there is nothing to protect. */
const ignore = (): void => undefined;

/** Marks a game as open in this tab, in place of the last. */
export function markOpen(id: string): void {
  release?.();
  const left = new Promise<void>((resolve) => (release = resolve));
  navigator.locks.request(lockOf(id), { mode: 'shared' }, () => left).catch(ignore);
}

/** Soon does something to a game, unless a tab has it open. */
export function unlessOpen(id: string, act: () => void): void {
  navigator.locks
    .request(lockOf(id), { ifAvailable: true }, (lock) => {
      if (lock) act();
    })
    .catch(ignore);
}
