import { readdirSync, readFileSync } from 'node:fs';
import { type Handler, send } from './server';

/**
 * A route for each built file, and at the root a page that runs `entry`. They are read once, so a
 * rebuild cannot mix two pages.
 */
export function pageRoutes(entry: 'main' | 'online' = 'main'): [string, Handler][] {
  const folder = new URL('table/', import.meta.url);
  return readdirSync(folder).map((name) => {
    const isHome = name === 'index.html';
    const file = readFileSync(new URL(name, folder));
    const body = isHome ? file.toString().replaceAll('"/main.', `"/${entry}.`) : file;
    return [
      `GET /${isHome ? '' : name}`,
      (response) => {
        // A chunk is named by its content, and a browser that keeps it need not compile it again.
        if (name.startsWith('chunk-')) response.setHeader('Cache-Control', 'max-age=86400');
        send(response, name, body);
      },
    ];
  });
}
