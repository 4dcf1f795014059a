import {
  type AnyCard,
  type Card,
  cardRank,
  cardSuit,
  isAnyCard,
  isCard,
  isJoker,
} from '../cards/card';
import { cardsOtherThan } from '../cards/deck';
import { formatCard } from '../cards/spelling';
import { refuse } from '../core/details';
import type { ScoredOutcome } from '../core/types';
import { inWords, nameCard } from '../core/words';
import type { Refusal } from '../input/rules-error';
import { reject } from '../input/untrusted';
import type { AnyAction, AnyMove, Plan, Spot } from './definition/plan';
import { isOwnEvent } from './events';
import { capitalised } from './labels';
import { copy } from './open';
import { answer, type DefinedPosition } from './position';
import { actionsOf } from './turns';
import type { Field } from './definition/types/layout';
import { standInFor } from './view';

// Plain English for any game, where its author has none of their own.

/** The author's wording if they gave one, and otherwise the default. */
function orElse(name: string, given: unknown, fallback: () => string): string {
  if (given === undefined) return fallback();
  if (typeof given === 'string') return given;
  return reject('invalid-definition', `the result of ${name}`, 'text or undefined', given);
}

function nameValue(value: unknown): string {
  if (Array.isArray(value)) return inWords(value.map(nameValue)) || 'none';
  if (isAnyCard(value)) return formatCard(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function nameField(kind: Field, value: unknown): string {
  if (kind === 'card') return nameCard(value as AnyCard | null);
  if (kind !== 'cards') return String(value);
  const set = value as (AnyCard | null)[];
  if (set.length > 1 && set[0] === null) return `${set.length} cards`;
  return inWords(set.map(nameCard)) || 'no cards';
}

/** A type and its fields, each after its name where there are several. */
function nameFields(type: string, fields: readonly (readonly [string, string])[]): string {
  const named = fields.map(([name, value]) => (fields.length > 1 ? `${name} ${value}` : value));
  return `${type.replace(/-/g, ' ')} ${named.join(', ')}`.trim();
}

function nameMove({ actions }: Plan, move: AnyMove): string {
  const fields = actions.get(move.type) ?? [];
  return nameFields(
    move.type,
    fields.map(([name, kind]) => [name, nameField(kind, move[name])]),
  );
}

function namePlace(place: unknown): string {
  const { pile, player, index } = place as Spot;
  const name = index === undefined ? pile : `${pile} ${index + 1}`;
  return player === null ? `the ${name}` : `${player}'s ${name}`;
}

/** The whole suits and ranks of `absent` that cover some of `cards`, and the cards that are left. */
export function wholeGroups(
  { pack }: Plan,
  absent: readonly AnyCard[],
  cards = absent,
): { names: string[]; rest: readonly AnyCard[] } {
  let rest = cards;
  const names: string[] = [];
  for (const nameOf of [cardSuit, (card: Card) => pluralRanks[cardRank(card) - 1] as string]) {
    const groupOf = (card: AnyCard): string => (isJoker(card) ? 'jokers' : nameOf(card));
    for (const name of new Set(rest.map(groupOf))) {
      const group = pack.kinds.filter((card) => groupOf(card) === name);
      if (group.length < 2 || !group.every((card) => absent.includes(card))) continue;
      names.push(name);
      rest = cardsOtherThan(group, rest);
    }
  }
  return { names, rest };
}

/** Some cards as whole suits or ranks where they are that, and otherwise one by one. */
function nameLacking(plan: Plan, cards: readonly AnyCard[]): string {
  const { names, rest } = wholeGroups(plan, cards);
  return inWords([...names, ...rest.map(formatCard)]).replace(/ and (?!.* and )/, ' or ');
}

// prettier-ignore
const pluralRanks = [
  'aces', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights', 'nines', 'tens', 'jacks', 'queens', 'kings',
];

export function describeAction(plan: Plan, position: DefinedPosition, action: AnyAction): string {
  const own = answer(copy(plan, position), action, plan.author.describeAction);
  return orElse('describeAction', own, () => capitalised(nameMove(plan, action)));
}

export function illegalMove(plan: Plan, position: DefinedPosition, action: AnyAction): Refusal {
  const { player } = action;
  const own = answer(standInFor(plan, position, player), action, plan.author.explainRefusal);
  const legal = actionsOf(plan, position, player);
  const examples = legal.slice(0, 3);
  const message = orElse('explainRefusal', own, () => {
    const allowed = examples.map((each) => nameMove(plan, each)).join('; ');
    const more = legal.length > 3 ? `; and ${legal.length - 3} more` : '';
    return `${player} cannot ${nameMove(plan, action)} now; the legal moves are: ${allowed}${more}`;
  });
  const cardsOf = (each: AnyAction): AnyCard[] => Object.values(each).flat().filter(isAnyCard);
  const [card] = cardsOtherThan(legal.flatMap(cardsOf), cardsOf(action));
  return refuse('illegal-move', message, {
    player,
    action,
    moveCount: legal.length,
    examples,
    ...(own !== undefined && { explanation: message }),
    ...(isCard(card) && { card }),
  });
}

export function describeEvent(plan: Plan, event: AnyMove): string {
  return orElse('describeEvent', plan.author.describeEvent?.(event), () => {
    const { type, ...fields } = event;
    const player = String(fields.player);
    const action = fields.action as AnyMove | null;
    switch (isOwnEvent(plan, event) ? type : '') {
      case 'committed':
        return `${capitalised(player)} chooses ${action ? `to ${nameMove(plan, action)}` : 'in secret'}`;
      case 'acted':
        return `${capitalised(player)}: ${nameMove(plan, action as AnyMove)}`;
      case 'card-moved': {
        const card = capitalised(nameCard(fields.card as AnyCard | null));
        return `${card} goes from ${namePlace(fields.from)} to ${namePlace(fields.to)}`;
      }
      case 'card-revealed': {
        const card = capitalised(nameCard(fields.card as AnyCard | null));
        const to = fields.to ? ` to ${inWords(fields.to as string[]) || 'nobody'}` : '';
        return `${card} in ${namePlace(fields.place)} is shown${to}`;
      }
      case 'cards-lacking':
        return `${capitalised(namePlace(fields.place))} has no ${nameLacking(plan, fields.cards as AnyCard[])}`;
      case 'cards-gathered':
        return 'The cards are gathered and shuffled';
      case 'round-ended':
        return `The round ends: ${Object.entries(fields.scores as object)
          .map((each) => each.join(' '))
          .join(', ')}`;
      case 'shuffled':
        return `${capitalised(namePlace(fields.place))} is shuffled`;
      case 'game-over':
        return describeOutcome(plan, fields.outcome as ScoredOutcome);
      default: {
        const named = Object.entries(fields).map(
          ([name, value]) => [name, nameValue(value)] as const,
        );
        return capitalised(nameFields(named.length > 0 ? `${type}:` : type, named));
      }
    }
  });
}

export function describeOutcome(plan: Plan, outcome: ScoredOutcome): string {
  return orElse('describeOutcome', plan.author.describeOutcome?.(outcome), () => {
    const { winners, reason, scores = {} } = outcome;
    const who = `${inWords(winners) || 'nobody'} ${winners.length > 1 ? 'win' : 'wins'}`;
    const tally = Object.entries(scores).map(([player, score]) => `${player} ${score}`);
    return `${capitalised(who)}: ${nameFields(reason, [])}${tally.length > 0 ? ` (${tally.join(', ')})` : ''}`;
  });
}
