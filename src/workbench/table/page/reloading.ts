import { paths } from '../protocol';

/** Reloads the page once the author's file is no longer this edition. */
export function reloadAfter(edition: string): void {
  let editions: EventSource | undefined;
  // A browser allows a server only six connections, so a hidden tab gives its own up.
  function listenIfSeen(): void {
    editions?.close();
    if (document.hidden) return;
    editions = new EventSource(paths.editions);
    editions.onmessage = ({ data }) => {
      if (data !== edition) location.reload();
    };
  }
  listenIfSeen();
  document.addEventListener('visibilitychange', listenIfSeen);
}
