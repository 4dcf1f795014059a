import type { FieldList, Plan } from '../../define/definition/plan';
import type { Field } from '../../define/definition/types/layout';
import { type Fields, isRecord } from '../../input/untrusted';
import { keyOfText } from './notes';

// What a model's features rest on in a game's layout. Its keys are stored, so they may never change.

/** The parts of a layout that a game may add to. */
export const growingParts = ['piles', 'actions', 'data'] as const;
export type GrowingPart = (typeof growingParts)[number];

export const layoutParts = ['players', 'cards', ...growingParts] as const;
type Part = (typeof layoutParts)[number];

/** One thing that a game may gain. */
export interface Item {
  /** Models store it, and messages quote it. */
  readonly name: string;
  /** What is likely to be gained whole with it: a pile in every seat, an action or a field of `data`. */
  readonly whole?: string;
  /** The same for a value in every list that has it, and for a place in every row. */
  readonly kin?: string;
}

const quote = (name: unknown): string => JSON.stringify(name);

/** A plan with only those items of one part that pass a test. */
export function narrowed(plan: Plan, part: GrowingPart, keeps: (item: Item) => boolean): Plan {
  if (part === 'piles') {
    const allPiles = plan.allPiles.filter(({ pile, player, index }) => {
      const whole = `pile ${quote(pile)}`;
      const place = index === undefined ? '' : ` at ${index}`;
      const name = whole + place + (player === null ? '' : ` of ${quote(player)}`);
      return keeps({ name, whole, kin: place || whole });
    });
    return { ...plan, allPiles };
  }
  if (part === 'data') {
    const fields = fieldsOfData(plan).filter(([field]) => {
      const name = `field ${quote(field)} of data`;
      return keeps({ name, whole: name });
    });
    return { ...plan, data: Object.fromEntries(fields) };
  }
  const actions = new Map<string, FieldList>();
  for (const [type, fields] of plan.actions) {
    const action = `action ${quote(type)}`;
    if (!keeps({ name: action, whole: action })) continue;
    const kept = fields.flatMap(([field, kind]) => {
      const name = `field ${quote(field)} of ${action}`;
      return keeps({ name }) ? [[field, narrowedKind(kind, name, keeps)] as const] : [];
    });
    actions.set(type, kept);
  }
  return { ...plan, actions };
}

function narrowedKind(kind: Field, field: string, keeps: (item: Item) => boolean): Field {
  if (kind === 'sequence') return keeps({ name: `order in ${field}` }) ? kind : 'cards';
  if (typeof kind === 'string') return kind;
  return kind.filter((value) =>
    keeps({ name: `value ${quote(value)} in ${field}`, kin: quote(value) }),
  );
}

export function fieldsOfData({ data }: Plan): [string, Fields[string]][] {
  return isRecord(data) ? Object.entries(data) : [];
}

export function itemsOf(plan: Plan, part: GrowingPart): Item[] {
  const items: Item[] = [];
  narrowed(plan, part, (item) => items.push(item) > 0);
  return items;
}

const inAnyOrder = (items: readonly unknown[]): string[] => items.map(quote).sort();

const contents: Readonly<Record<Part, (plan: Plan) => unknown>> = {
  players: ({ players, teams }) => [players, inAnyOrder(teams)],
  cards: ({ pack }) => pack.cards,
  piles: ({ allPiles }) =>
    inAnyOrder(allPiles.map(({ pile, player, index, seenBy }) => [pile, player, index, seenBy])),
  actions: ({ actions }) =>
    inAnyOrder([...actions].map(([type, fields]) => [type, inAnyOrder(fields)])),
  data: (plan) => inAnyOrder(fieldsOfData(plan).map(([name]) => name)),
};

export function keyOfPart(plan: Plan, part: Part): number {
  return keyOfText(quote(contents[part](plan)));
}

/** What a model stores of the layout that it trained on. */
export interface Layout {
  /** A key for each part. */
  readonly layout: readonly number[];
  /** The names of the items of each growing part. The models of 0.3.0 have none. */
  readonly items?: Readonly<Record<GrowingPart, readonly string[]>> | undefined;
}

export function layoutOf(plan: Plan): Layout {
  const namesOf = (part: GrowingPart): string[] => itemsOf(plan, part).map(({ name }) => name);
  return {
    layout: layoutParts.map((part) => keyOfPart(plan, part)),
    items: { piles: namesOf('piles'), actions: namesOf('actions'), data: namesOf('data') },
  };
}
