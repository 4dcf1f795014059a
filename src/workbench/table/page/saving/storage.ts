// The browser's games. Each has a key of its own, so that no game ever replaces another, and a
// revision, so that no tab replaces a game with an older copy of it.
import * as v from 'valibot';
import { attempt } from '../../../common/errors';
import { markOpen, unlessOpen } from './openGames';

const prefix = 'card-table/';
/** In `localStorage`, the one game of an earlier table. In `sessionStorage`, the id of this tab's game. */
const tableKey = 'card-table';
/** In `sessionStorage`, this tab's game if it is finished. A tab that is unloaded cannot keep it from being pruned. */
const spareKey = 'card-table-spare';
const finishedGamesKept = 3;

const entrySchema = v.object({
  text: v.string(),
  finished: v.boolean(),
  revision: v.number(),
  /** Missing if the entry is damaged. */
  playedAt: v.fallback(
    v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(8.64e15))),
    undefined,
  ),
});
const storedSchema = v.pipe(v.string(), v.parseJson(), entrySchema);

export type StoreEntry = Readonly<v.InferOutput<typeof entrySchema>>;

/** The newest copy of each game that this tab has met. It is all there is if storage is refused. */
const known = new Map<string, StoreEntry>();
/** The games that have been in storage. One that has left it was deleted, perhaps by another tab. */
const onceStored = new Set<string>();
const listeners = new Set<() => void>();
let tabGame: string | undefined;

function fetchEntry(id: string): StoreEntry | undefined {
  const raw = attempt(() => localStorage.getItem(prefix + id));
  if (raw === null && onceStored.has(id)) known.delete(id);
  if (typeof raw !== 'string') return undefined;
  onceStored.add(id);
  const { success, output } = v.safeParse(storedSchema, raw);
  return success ? output : { text: raw, finished: false, revision: 0 };
}

function storeEntry(id: string, entry: StoreEntry): void {
  known.set(id, entry);
  attempt(() => {
    localStorage.setItem(prefix + id, JSON.stringify(entry));
    onceStored.add(id);
  });
}

function keepSpare(): void {
  const entry = readGame(tabGame);
  attempt(() => {
    if (entry?.finished) sessionStorage.setItem(spareKey, JSON.stringify(entry));
    else sessionStorage.removeItem(spareKey);
  });
}

function restoreSpare(id: string): void {
  const spare = v.safeParse(
    storedSchema,
    attempt(() => sessionStorage.getItem(spareKey)),
  );
  if (spare.success && !readGame(id)) storeEntry(id, spare.output);
}

const announce = (): void => {
  keepSpare();
  listeners.forEach((listener) => {
    listener();
  });
};

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The newest copy of a game. It is the same object until the game changes. */
export function readGame(id: string | undefined): StoreEntry | undefined {
  if (id === undefined) return undefined;
  const stored = fetchEntry(id);
  const mine = known.get(id);
  if (!stored || (mine && mine.revision > stored.revision)) return mine;
  if (mine?.revision === stored.revision && mine.text === stored.text) return mine;
  known.set(id, stored);
  return stored;
}

/** Whether a game would outlive this tab. */
export const isStored = (id: string): boolean => fetchEntry(id)?.text === readGame(id)?.text;

/** Every game, the last played first. */
export function listGames(): (StoreEntry & { readonly id: string })[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return [...new Set([...ids, ...known.keys()])]
    .flatMap((id) => {
      const entry = readGame(id);
      return entry ? { ...entry, id } : [];
    })
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
}

/** Writes what follows the copy `after`. It refuses if another tab has played on from that copy. */
export function writeGame(
  id: string,
  after: StoreEntry | undefined,
  text: string,
  finished: boolean,
): boolean {
  const isNext = readGame(id) === after;
  const revision = (after?.revision ?? 0) + 1;
  if (isNext) storeEntry(id, { text, finished, revision, playedAt: Date.now() });
  announce();
  return isNext;
}

export function deleteGame(id: string): void {
  known.delete(id);
  attempt(() => localStorage.removeItem(prefix + id));
  announce();
}

/** Stores one more game, and gives its id. Only old finished games that no tab shows make way for it. */
export function addGame(text: string, finished: boolean): string {
  const done = listGames().filter((game) => game.finished);
  for (const { id, revision } of done.slice(finishedGamesKept)) {
    unlessOpen(id, () => {
      if (readGame(id)?.revision === revision) deleteGame(id);
    });
  }
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  writeGame(id, undefined, text, finished);
  return id;
}

export const idOfTabGame = (): string | undefined => tabGame;

/** Makes a game this tab's, so that a reload comes back to it. */
export function setTabGame(id: string): void {
  tabGame = id;
  markOpen(id);
  attempt(() => sessionStorage.setItem(tableKey, id));
  announce();
}

function hearOtherTab({ key, newValue }: StorageEvent): void {
  if (key?.startsWith(prefix)) {
    const id = key.slice(prefix.length);
    // This tab may have stored a move just as the other deleted the game.
    if (newValue === null) deleteGame(id);
    const newest = readGame(id);
    // A tab that has just woken may write before it hears what it missed.
    if (newest && newest.revision > (fetchEntry(id)?.revision ?? Infinity)) storeEntry(id, newest);
  }
  announce();
}

function adoptEarlierTablesGame(): string | undefined {
  const text = attempt(() => localStorage.getItem(tableKey));
  if (typeof text !== 'string') return undefined;
  const id = addGame(text, false);
  if (isStored(id)) localStorage.removeItem(tableKey);
  return id;
}

/** Finds this tab's game, or else the last played, and starts to follow the other tabs. */
export function openStorage(): void {
  const remembered = attempt(() => sessionStorage.getItem(tableKey)) ?? undefined;
  if (remembered !== undefined) restoreSpare(remembered);
  const id = adoptEarlierTablesGame() ?? remembered ?? listGames()[0]?.id;
  if (id !== undefined) setTabGame(id);
  addEventListener('storage', hearOtherTab);
  // A page that was frozen, or kept for the Back button, may have missed those events.
  addEventListener('pageshow', announce);
  document.addEventListener('visibilitychange', announce);
}
