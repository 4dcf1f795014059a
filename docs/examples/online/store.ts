// A storage adapter on LevelDB: a folder, with no service to run.
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { ClassicLevel } from 'classic-level';
import { Async } from './boardgame.js';

type Fields = StorageAPI.FetchFields;
const FIELDS = ['state', 'log', 'metadata', 'initialState'] as const;

/** Each write is all or nothing, and on disk before it returns. The caller locks the match. */
export class LevelStore extends Async {
  readonly #db: ClassicLevel<string, unknown>;

  constructor(folder: string) {
    super();
    this.#db = new ClassicLevel(folder, { valueEncoding: 'json' });
  }

  connect(): Promise<void> {
    return this.#db.open();
  }

  close(): Promise<void> {
    return this.#db.close();
  }

  createMatch(id: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): Promise<void> {
    return this.#write(id, { initialState, metadata, state: initialState, log: [] });
  }

  async setState(id: string, state: State, deltalog: LogEntry[] = []): Promise<void> {
    const { log } = await this.fetch(id, { log: true });
    await this.#write(id, { state, log: [...log, ...deltalog] });
  }

  setMetadata(id: string, metadata: Server.MatchData): Promise<void> {
    return this.#write(id, { metadata });
  }

  async fetch<O extends StorageAPI.FetchOpts>(
    id: string,
    wanted: O,
  ): Promise<StorageAPI.FetchResult<O>> {
    const fields = FIELDS.filter((field) => wanted[field]);
    const values = await this.#db.getMany(fields.map((field) => `${field}:${id}`));
    return Object.fromEntries(
      fields.map((field, at) => [field, values[at]]),
    ) as StorageAPI.FetchResult<O>;
  }

  wipe(id: string): Promise<void> {
    const deletions = FIELDS.map((field) => ({ type: 'del' as const, key: `${field}:${id}` }));
    return this.#db.batch(deletions, { sync: true });
  }

  async listMatches({ gameName, where = {} }: StorageAPI.ListMatchesOpts = {}): Promise<string[]> {
    const { isGameover, updatedAfter = -Infinity, updatedBefore = Infinity } = where;
    const ids: string[] = [];
    for await (const [key, value] of this.#db.iterator({ gt: 'metadata:', lt: 'metadata;' })) {
      const match = value as Server.MatchData;
      if (gameName !== undefined && gameName !== match.gameName) continue;
      if (isGameover !== undefined && isGameover !== (match.gameover !== undefined)) continue;
      if (match.updatedAt <= updatedAfter || match.updatedAt >= updatedBefore) continue;
      ids.push(key.slice('metadata:'.length));
    }
    return ids;
  }

  #write(id: string, fields: Partial<Fields>): Promise<void> {
    const puts = Object.entries(fields).map(([field, value]) => ({
      type: 'put' as const,
      key: `${field}:${id}`,
      value,
    }));
    return this.#db.batch<string, unknown>(puts, { sync: true });
  }
}
