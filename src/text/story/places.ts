import { inWords } from '../../core/words';
import type { Plan, PileSpec } from '../../define/definition/plan';
import { namePlace } from '../../define/labels';
import { nameCardList } from '../../define/phrases';
import { theirOf } from '../voice/marks';
import { type Cards, isSameRow } from './steps';

function nameRow(plan: Plan, places: readonly PileSpec[]): string {
  const [first] = places as [PileSpec];
  const row = namePlace(plan, { pile: first.pile, player: first.player }).replace(/s?$/, 's');
  if (places.length === plan.allPiles.filter((spec) => isSameRow(spec, first)).length) return row;
  return `${row.replace(/^the /, '')} ${inWords(places.map(({ index = 0 }) => String(index + 1)))}`;
}

/** One pile, or several of a row: "the columns", "Ann's slots 1 and 2", or to a `subject`, "their hand". */
export function namePlaces(plan: Plan, places: readonly PileSpec[], subject?: string): string {
  const [first] = places as [PileSpec];
  const name = places.length > 1 ? nameRow(plan, places) : namePlace(plan, first);
  if (first.player !== subject) return name;
  return `${theirOf(plan, [subject])} ${name.slice(namePlace(plan, { pile: '', player: subject }).length)}`;
}

/** "7♥ in Ben's slot 2". */
export function nameCardAt(
  plan: Plan,
  cards: Cards,
  places: readonly PileSpec[],
  subject?: string,
): string {
  return `${nameCardList(cards)} in ${namePlaces(plan, places, subject)}`;
}
