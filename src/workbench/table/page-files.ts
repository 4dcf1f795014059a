import { readdirSync, readFileSync } from 'node:fs';
import { type Handler, send } from './server';

/**
 * A route for each built file, with the page `home` at the root. They are read once, so a rebuild
 * cannot mix two pages.
 */
export function pageRoutes(home = 'index.html'): [string, Handler][] {
  const folder = new URL('table/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name === home || !name.endsWith('.html'));
  return names.map((name) => {
    const body = readFileSync(new URL(name, folder));
    return [
      `GET /${name === home ? '' : name}`,
      (response) => {
        // A chunk is named by its content, and a browser that keeps it need not compile it again.
        if (name.startsWith('chunk-')) response.setHeader('Cache-Control', 'max-age=86400');
        send(response, name, body);
      },
    ];
  });
}
