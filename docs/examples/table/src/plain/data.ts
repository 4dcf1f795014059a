import { inWords, isRecord, labelOf } from './words.js';

export interface Fact {
  readonly label: string;
  readonly text: string;
}

const fact = (name: string, value: unknown): Fact => ({
  label: labelOf(name),
  text: inWords(value),
});

/**
 * A game's public data in words. A record whose keys are all players is shared out among their
 * seats, and the rest belongs to the table.
 */
export function factsOf(
  data: unknown,
  players: readonly string[],
): { readonly table: readonly Fact[]; readonly seats: ReadonlyMap<string, readonly Fact[]> } {
  const table: Fact[] = [];
  const seats = new Map(players.map((player) => [player, [] as Fact[]]));
  const isPerPlayer = (value: unknown): value is Readonly<Record<string, unknown>> =>
    isRecord(value) && Object.keys(value).every((key) => seats.has(key));

  const fields = isRecord(data) && !isPerPlayer(data) ? data : { data: data ?? {} };
  for (const [name, value] of Object.entries(fields)) {
    if (!isPerPlayer(value)) table.push(fact(name, value));
    else
      for (const [player, own] of Object.entries(value)) seats.get(player)?.push(fact(name, own));
  }
  return { table, seats };
}
