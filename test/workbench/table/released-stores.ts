// What the table of release 0.3.0 left in a browser, and what it made of each game there.
import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../fixtures/table-0.3.0/', import.meta.url);

export const releasedStores = readdirSync(folder).map((file) => ({
  id: file.replace('.json', ''),
  ...JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
}));
