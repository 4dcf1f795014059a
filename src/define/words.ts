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
import type { Opening } from '../core/openings';
import type { ScoredOutcome } from '../core/types';
import { capitalised, describeWin, inWords } from '../core/words';
import type { Refusal } from '../input/rules-error';
import { isRecord, reject } from '../input/untrusted';
import type { AnyAction, AnyMove, AnyPlace, Plan, Scores } from './definition/plan';
import { isAnnouncement } from './events';
import { asWords, isPlural, namePlace, namePlayer, namePlayers } from './labels';
import { copy } from './open';
import {
  cardsGo,
  does,
  nameAudience,
  nameCardList,
  nameFields,
  nameMove,
  nameScores,
  pluralRanks,
} from './phrases';
import { answer, type DefinedPosition } from './position';
import { actionsOf, movesGiven } from './turns';
import { standInFor } from './view';

// Plain English for any game, where its author has none of their own.

/** The author's wording if they gave one, and otherwise the default. */
function orElse(name: string, given: unknown, fallback: () => string): string {
  if (given === undefined) return fallback();
  if (typeof given === 'string') return given;
  return reject('invalid-definition', `the result of ${name}`, 'text or undefined', given);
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
  return inWords([...names, ...rest.map(formatCard)], 'or');
}

/** A move for a button or a list, where its type needs no verb: "wild 8♣, suit hearts". */
function nameChoice(plan: Plan, move: AnyMove): string {
  return asWords(move.type) + nameFields(plan, plan.actions.get(move.type) ?? [], move);
}

export function describeAction(plan: Plan, position: DefinedPosition, action: AnyAction): string {
  const own = answer(copy(plan, position), action, plan.author.describeAction);
  return orElse('describeAction', own, () => capitalised(nameChoice(plan, action)));
}

/** What `explainRefusal` gave: its words, and its key if it has one. */
function readExplanation(given: unknown): { message: unknown; reason?: string } {
  if (!isRecord(given)) return { message: given };
  const { reason, message } = given;
  return typeof reason === 'string' && reason !== '' && typeof message === 'string'
    ? { reason, message }
    : reject(
        'invalid-definition',
        'the result of explainRefusal',
        'text, undefined, or a reason and a message that are text',
        given,
      );
}

export function illegalMove(plan: Plan, position: DefinedPosition, action: AnyAction): Refusal {
  const { player } = action;
  const { message: own, reason } = readExplanation(
    answer(standInFor(plan, position, player), action, plan.author.explainRefusal),
  );
  const legal = actionsOf(plan, position, player);
  const examples = legal.slice(0, 3);
  const { openings = [] } = movesGiven(plan, position, player);
  const message = orElse('explainRefusal', own, () => {
    // An open move of the refused type comes first, since its range is what the player needs.
    const isAlike = ({ first }: Opening): number => Number(first.type === action.type);
    const plain = legal.filter((each) => !openings.some((opening) => opening.allows(each)));
    const named = [
      ...[...openings].sort((a, b) => isAlike(b) - isAlike(a)).map((each) => each.inWords()),
      ...plain.slice(0, 3).map((each) => nameChoice(plan, each)),
    ];
    const allowed = named.slice(0, 3).join('; ');
    const left = openings.length + plain.length - 3;
    const more = left > 0 ? `; and ${left} more` : '';
    return `${namePlayer(plan, player)} cannot ${nameMove(plan, action)} now; the legal moves are: ${allowed}${more}`;
  });
  const cardsOf = (each: AnyAction): AnyCard[] => Object.values(each).flat().filter(isAnyCard);
  const ranges = openings.flatMap((opening) => Object.values(opening.ranges));
  const usable = [...legal.flatMap(cardsOf), ...ranges.flatMap(({ cards = [] }) => cards)];
  const [card] = cardsOtherThan(usable, cardsOf(action));
  return refuse('illegal-move', message, {
    player,
    action,
    moveCount: legal.length,
    examples,
    ...(own !== undefined && { explanation: message }),
    ...(reason !== undefined && { reason }),
    ...(isCard(card) && { card }),
  });
}

export function describeEvent(plan: Plan, event: AnyMove): string {
  return orElse('describeEvent', plan.author.describeEvent?.(event), () => plainEvent(plan, event));
}

/** An event in the library's own words. */
function plainEvent(plan: Plan, event: AnyMove): string {
  if (isAnnouncement(event)) return plainAnnouncement(plan, event);
  const player = event.player as string;
  const action = event.action as AnyMove | null;
  const cards = [event.card as AnyCard | null];
  const card = (): string => capitalised(nameCardList(cards));
  const at = (name: string): string => namePlace(plan, event[name] as AnyPlace);
  const pile = (one: string, many: string): string =>
    `${capitalised(at('place'))} ${isPlural(at('place')) ? many : one}`;
  switch (event.type) {
    case 'committed':
      return does(
        plan,
        player,
        action ? `decide to ${nameMove(plan, action)}` : 'choose in secret',
      );
    case 'acted':
      return does(plan, player, nameMove(plan, action as AnyMove));
    case 'card-moved':
      return at('from') === at('to')
        ? `${card()} moves within ${at('to')}`
        : cardsGo(cards, at('from'), at('to'));
    case 'card-revealed': {
      const audience = nameAudience(plan, event.to as string[] | null);
      return `${card()} in ${at('place')} is shown${audience}`;
    }
    case 'cards-lacking':
      return `${pile('has', 'have')} no ${nameLacking(plan, event.cards as AnyCard[])}`;
    case 'cards-gathered':
      return 'The cards are gathered and shuffled';
    case 'totals-changed':
      return nameGains(plan, event.scores as Scores);
    case 'round-ended': {
      const scores = nameScores(plan, event.scores as Scores);
      const totals = nameScores(plan, event.totals as Scores);
      return `The round ends: ${scores}${totals === scores ? '' : ` (in all: ${totals})`}`;
    }
    case 'shuffled':
      return `${pile('is', 'are')} shuffled`;
    default:
      return describeOutcome(plan, event.outcome as ScoredOutcome);
  }
}

/** "Ann scores 2", "North and South score 1, Ben loses 5". */
function nameGains(plan: Plan, scores: Scores): string {
  const [better, worse] = plan.scoresShownAs === 'penalties' ? ['shed', 'take'] : ['score', 'lose'];
  const amounts = new Set(plan.players.map((player) => scores[player] as number));
  const gains = [...amounts].filter(Boolean).map((amount) => {
    const players = plan.players.filter((player) => scores[player] === amount);
    const verb = (amount > 0 ? better : worse) + (players.length > 1 ? '' : 's');
    return `${namePlayers(plan, players)} ${verb} ${Math.abs(amount)}`;
  });
  return gains.join(', ') || 'Nobody scores';
}

/** "Trick won by East", "New trumps: spades". */
function plainAnnouncement(plan: Plan, event: AnyMove): string {
  // An unlisted field has no kind, and any but a card's leaves its value to speak for itself.
  const fields =
    plan.announcements?.get(event.type) ??
    Object.keys(event).flatMap((name) => (name === 'type' ? [] : [[name, 'number'] as const]));
  const rest = nameFields(plan, fields, event);
  return capitalised(asWords(event.type)) + rest.replace(/^ (?!(by|for|from|to) |\()/, ': ');
}

export function describeOutcome(plan: Plan, outcome: ScoredOutcome): string {
  return orElse('describeOutcome', plan.author.describeOutcome?.(outcome), () =>
    plainOutcome(plan, outcome),
  );
}

/** An outcome in the library's own words. */
export function plainOutcome(plan: Plan, { winners, reason, scores }: ScoredOutcome): string {
  const names = winners.map((player) => namePlayer(plan, player));
  return describeWin(names, asWords(reason), scores && nameScores(plan, scores));
}
