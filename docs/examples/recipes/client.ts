// A client of the server recipe. Updates may come twice, out of order or not at all.
import type { Update } from './update.js';

/** What a client knows, with its whole log. It sends its `revision` as `seen`. */
export type Known = Omit<Update, 'since' | 'kept'>;

/** Returns `'behind'` if an update went missing: ask for `catchUp`, and pass that in. */
export function follow(known: Known | null, { since, kept, ...update }: Update): Known | 'behind' {
  if (known && update.revision <= known.revision) return known;
  if (since > (known?.revision ?? 0)) return 'behind';
  return { ...update, log: [...(known?.log.slice(0, kept) ?? []), ...update.log] };
}
