import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The path of each game's source in these folders, by the game's name. */
export function sourcesIn(...folders: string[]): ReadonlyMap<string, string> {
  const paths = folders.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  const sources = new Map(paths.map((path) => [basename(path, '.ts'), path]));
  sources.delete('index');
  return sources;
}
