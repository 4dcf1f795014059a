import { readdirSync, readFileSync } from 'node:fs';
import { type Handler, send } from './server';

/** A route for each file of the built page. They are read once, so a rebuild cannot mix two pages. */
export function pageRoutes(): [string, Handler][] {
  const folder = new URL('table/', import.meta.url);
  return readdirSync(folder).map((name) => {
    const body = readFileSync(new URL(name, folder));
    return [
      `GET /${name === 'index.html' ? '' : name}`,
      (response) => {
        // A chunk is named by its content, and a browser that keeps it need not compile it again.
        if (name.startsWith('chunk-')) response.setHeader('Cache-Control', 'max-age=86400');
        send(response, name, body);
      },
    ];
  });
}
