import type { Range } from '../../core/openings';
import type { AnyAction, Plan } from '../definition/plan';
import { asWords } from '../labels';
import { nameCardList, nameFields } from '../phrases';

/** "raise to any number from 200 to 1000", "lay 1 to 4 of 2♣ 7♥ K♠". */
export function nameOpening(
  plan: Plan,
  first: AnyAction,
  ranges: Readonly<Record<string, Range>>,
): string {
  const fields = plan.actions.get(first.type) ?? [];
  const worded: Record<string, unknown> = { ...first };
  const asText = fields.map(([name, kind]) => {
    const range = ranges[name];
    if (!range) return [name, kind] as const;
    worded[name] = nameRange(range);
    return [name, 'number'] as const;
  });
  return asWords(first.type) + nameFields(plan, asText, worded);
}

function nameRange({ least, most, cards }: Range): string {
  const span = least === most ? `${least}` : `${least} to ${most}`;
  if (cards) return `any ${span} of ${nameCardList(cards)}`;
  return least === most ? span : `any number from ${span}`;
}
