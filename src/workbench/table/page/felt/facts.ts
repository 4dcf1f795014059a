import type { Display, Fact as GivenFact } from 'standard-deck-rules/define';
import type { AnyCard, PlainView } from './types';
import { inWords, isRecord, labelOf } from './words';

export interface Fact {
  readonly label: string;
  readonly text: string;
}

export interface AllFacts {
  readonly table: readonly Fact[];
  readonly seats: ReadonlyMap<string, readonly Fact[]>;
}

const fact = (name: string, value: unknown): Fact => ({
  label: labelOf(name),
  text: inWords(value),
});

/**
 * A game's public data in words. A record whose keys are all players is shared out among their
 * seats, and the rest belongs to the table.
 */
export function factsOf(data: unknown, players: readonly string[]): AllFacts {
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

/** The author's facts, or else the data. Once anything has been scored, each seat has its score. */
export function factsShown(
  view: PlainView,
  { facts, playerFacts }: Display<AnyCard>,
  players: readonly string[],
  named: (text: string) => string,
): AllFacts & { readonly scores: Readonly<Record<string, number>> | undefined } {
  const asGiven = ({ label, value }: GivenFact): Fact => ({
    label: named(label),
    text: value === true ? '' : named(String(value)),
  });
  const raw = facts ? null : factsOf(view.data, players);
  const hasScored =
    view.roundsPlayed > 0 || view.roundScores || Object.values(view.totals).some(Boolean);
  const scores = view.outcome?.scores ?? (hasScored ? view.totals : undefined);
  function atSeat(player: string): readonly Fact[] {
    const own = raw?.seats.get(player) ?? playerFacts[player]?.map(asGiven) ?? [];
    return own.filter(({ text, label }) => !(label === 'Score' && text === `${scores?.[player]}`));
  }
  return {
    table: raw?.table ?? facts?.map(asGiven) ?? [],
    seats: new Map(players.map((player) => [player, atSeat(player)])),
    scores,
  };
}

/** Each number, and how each word begins, so that "Passes" and "Passed" are alike. */
const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\d+|\p{L}+|[♠♥♦♣]/gu) ?? []).map((word) =>
    /\d/.test(word) ? word : word.slice(0, 3),
  );

/** Whether one of some facts already says all that a sentence does. */
export function isAmong(facts: readonly Fact[], sentence: string): boolean {
  const said = stemsOf(sentence.replace(/^You /, ''));
  return facts.some(({ label, text }) => {
    const stems = stemsOf(`${label} ${text}`);
    return said.every((stem) => stems.includes(stem));
  });
}
