import { type AnyCard, isAnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import { formatCard } from '../../cards/spelling';
import type { AnyAction, Plan, PileSpec } from '../../define/definition/plan';
import { type Entry, noticesOf } from '../../define/ledger/entries';
import { entriesSince } from '../../define/trace';
import { playersToAct } from '../../define/turns';
import { isAnnouncement } from '../../define/events';
import { isNested } from '../../input/untrusted';
import { attempt, type Finding } from '../breach';
import { pileInWords } from '../disclosure-words';
import { type Step, stepTo, take, tryToTake, type Taken, withShuffles } from '../step';
import type { Lists } from '../swaps';
import { isSame } from '../values';
import { firstOf, lawOfPlans, type Moment } from './law';

// The rules get a 'cards' field sorted, so everyone knows in what order its cards were laid. That is
// harmless while nothing goes by their positions, as when they are passed into a hand. So the rules
// are handed the set in another order, and the game is replayed for as long as the piles differ.

export const sortingGivesNothingAway = lawOfPlans(
  'sorting-gives-nothing-away',
  (moment, plan) => {
    if (!moment.action) return undefined;
    const step = stepTo(plan, moment.played, moment.index + 1);
    return firstOf(step.actions, (action) =>
      firstOf(plan.actions.get(action.type) ?? [], ([field, kind]) =>
        kind === 'cards' ? inspect(moment, plan, step, action, field) : undefined,
      ),
    );
  },
  { effort: 200 },
);

function inspect(
  moment: Moment,
  plan: Plan,
  step: Step,
  action: AnyAction,
  field: string,
): Finding | undefined {
  const cards = action[field] as AnyCard[];
  if (new Set(cards).size < 2) return undefined;
  moment.meter.spent += moment.meter.price;
  const real = tryToTake(plan, step, 'spectator');
  if (!real || real.position.waiting.length > 0) return undefined;
  const hidden = hiddenAmong(plan, real, cards);
  if (!hidden) return undefined;
  const orders = [[...cards].reverse(), shuffled(cards, moment.random)];
  return firstOf(orders, (order) => {
    const index = firstChange(moment, plan, handing(plan, action.player, field, order));
    if (index === undefined) return undefined;
    const later = moment.played.actions[index] as AnyAction;
    const use =
      index === moment.index ? 'the rules go' : `${later.player}'s "${later.type}" then goes`;
    return {
      fault: `"${field}" of "${action.type}" is a 'cards' field, which is sorted, so everyone knows that ${action.player}'s cards come in the order of fullDeck, as ${cards.map(formatCard).join(' ')} do. That gives away the position of ${hidden}, and ${use} by it. Make the field a 'sequence', so that the player chooses the order, or shuffle the cards`,
      action: moment.action,
    };
  });
}

/** In words, one of these cards that a step leaves out of sight, and has not shown to everyone. */
function hiddenAmong(plan: Plan, taken: Taken, cards: readonly AnyCard[]): string | undefined {
  const { ledger } = taken.position;
  const entries = entriesOf(taken);
  const shown = entries
    .flatMap((entry) => noticesOf(plan, entry, 'spectator'))
    .map((notice) => 'card' in notice && notice.card);
  const isOutOfSight = (pile: number): boolean =>
    !(plan.allPiles[pile] as PileSpec).seenBy.includes('spectator');
  const moves = entries.reverse();
  return firstOf(cards, (card) => {
    const move = moves.find(
      (entry) => entry.type === 'card-moved' && entry.cards.some((each) => each.card === card),
    );
    const pile =
      move?.type === 'card-moved'
        ? move.to
        : ledger.piles.findIndex((held, at) => isOutOfSight(at) && held.includes(card));
    return pile < 0 || shown.includes(card)
      ? undefined
      : `${formatCard(card)} in ${pileInWords(plan, pile)}`;
  });
}

/** The same plan, whose `apply` gets a field of one player's action in this order. */
function handing(plan: Plan, player: string, field: string, order: readonly AnyCard[]): Plan {
  const { author } = plan;
  const reordered = (action: AnyAction): AnyAction =>
    action.player === player ? { ...action, [field]: [...order] } : action;
  const apply: typeof author.apply = (table, ...actions) =>
    author.apply(table, ...actions.map<AnyAction>(reordered));
  return { ...plan, author: { ...author, apply } };
}

/** The index of the first action that goes otherwise, if this moment's is taken by the `changed` plan. */
function firstChange(moment: Moment, plan: Plan, changed: Plan): number | undefined {
  const { played, meter } = moment;
  let piles: Lists | undefined;
  for (let index = moment.index; index < played.actions.length; index++) {
    meter.charge(1);
    const step = stepTo(plan, played, index + 1);
    const real = tryToTake(plan, step, 'spectator');
    if (!real) return undefined;
    const twinStep = withShuffles({ ...step, piles: piles ?? step.piles }, shufflesOf(real));
    const twin = attempt(() => take(piles ? plan : changed, twinStep, 'spectator'));
    if (twin?.result === 'impossible') return undefined;
    if (twin?.result !== 'taken' || !isSame(gistOf(plan, real), gistOf(plan, twin))) return index;
    piles = twin.position.ledger.piles;
    if (isSame(piles, real.position.ledger.piles)) return undefined;
  }
  return undefined;
}

function entriesOf({ position }: Taken): Entry[] {
  return entriesSince(position.ledger.audit()) ?? [];
}

function shufflesOf(taken: Taken): Lists {
  return entriesOf(taken).flatMap((entry) => (entry.type === 'shuffled' ? [entry.order] : []));
}

/** What a step does, apart from the order of any cards that stay together. */
function gistOf(plan: Plan, taken: Taken): unknown {
  const { position, events } = taken;
  const { ledger, table, totals, outcome } = position;
  const reveals = entriesOf(taken).flatMap((entry) =>
    entry.type === 'card-revealed'
      ? entry.cards.map(({ card, pile }) => JSON.stringify([card, pile, entry.to]))
      : [],
  );
  const announced = events.filter(isAnnouncement);
  return {
    piles: unordered(ledger.piles),
    reveals: reveals.sort(),
    announced: announced.map((event) => JSON.stringify(unordered(event))).sort(),
    data: unordered(table.data),
    totals,
    outcome,
    activePlayers: outcome ? [] : playersToAct(plan, position),
  };
}

/** A value with each of its lists of cards sorted. */
function unordered(value: unknown): unknown {
  if (Array.isArray(value))
    return value.every(isAnyCard) ? [...value].sort() : value.map(unordered);
  if (!isNested(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unordered(part)]));
}
