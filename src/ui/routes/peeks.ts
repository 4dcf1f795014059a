import type { AnyCard } from '../../cards/card';
import { arrange, type Plan } from '../../define/definition/plan';
import type { DefinedPosition } from '../../define/position';

const callsWithPiles = ['move', 'draw', 'shuffle', 'reveal', 'lacks', 'known'] as const;

/**
 * From now on, calls `onPeek` whenever the rules read a card in a pile that the viewer does not see.
 * To count such a pile, or to hand it to a call on the table, is no peek.
 */
export function watchForPeeks(
  plan: Plan,
  { table, ledger }: DefinedPosition,
  viewer: string,
  onPeek: () => void,
): void {
  const behind = new Map<unknown, AnyCard[]>();
  const watching: ProxyHandler<AnyCard[]> = {
    get(cards, key) {
      const value: unknown = Reflect.get(cards, key);
      if (typeof value === 'string') onPeek();
      return value;
    },
  };
  const piles = arrange(plan, ({ seenBy }, number) => {
    const pile = ledger.piles[number] as AnyCard[];
    if (seenBy.includes(viewer)) return pile;
    const watched = new Proxy(pile, watching);
    behind.set(watched, pile);
    return watched;
  });
  Object.assign(table, piles);
  // The ledger knows a pile by its identity.
  const calls = table as Record<(typeof callsWithPiles)[number], (...given: unknown[]) => unknown>;
  for (const name of callsWithPiles) {
    const call = calls[name];
    calls[name] = (...given) => call(...given.map((each) => behind.get(each) ?? each));
  }
}
