import { type AnyCard, cardRank, isAnyCard, isCard, isJoker } from '../cards/card';
import { formatCard } from '../cards/spelling';
import { capitalised, inWords, nameCard } from '../core/words';
import type { Fields } from '../input/untrusted';
import { isOfCards } from './actions';
import type { AnyMove, FieldList, Plan, Scores } from './definition/plan';
import { asWords, isPlural, namePlayer, namePlayers } from './labels';

// The parts of a sentence, made from the names in a definition.

/** An action's type may be any word, such as `wild` or `alone`, so only these are taken for verbs. */
const verbs =
  /^(accept|add|announce|answer|ask|attack|bet|bid|book|build|burn|buy|call|capture|challenge|check|choose|claim|commit|cut|(re)?deal|declare|defend|discard|(re)?double|draw|drop|end|exchange|flip|fold|give|go|guess|hit|hold|keep|knock|lay|lead|look|match|meld|move|name|offer|open|order|pass|pay|peek|pick|place|play|put|raise|replace|reveal|say|sell|show|skip|split|spy|stand|stay|steal|stop|swap|take|throw|trade|turn|use|vote|wait)\b/;
const preposition = /^(against|as|at|by|for|from|in|into|of|on|onto|to|with)$/;

// prettier-ignore
export const pluralRanks = [
  'aces', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights', 'nines', 'tens', 'jacks', 'queens', 'kings',
];

export function isCommonVerb(word: string): boolean {
  return verbs.test(word);
}

/** "7♥ and 8♠", "3 cards", "7♥ and a card". */
export function nameCardList(cards: readonly (AnyCard | null)[]): string {
  const named = cards.flatMap((card) =>
    card ? (isJoker(card) ? 'the ' : '') + formatCard(card) : [],
  );
  const hidden = cards.length - named.length;
  if (hidden > 0) named.push(hidden > 1 ? `${hidden} cards` : nameCard(null));
  return inWords(named) || 'no cards';
}

/** Cards and the verb that agrees with them: "7♥ is", "3 cards are". */
export function cardsWithVerb(
  cards: readonly (AnyCard | null)[],
  one: string,
  many: string,
): string {
  return `${capitalised(nameCardList(cards))} ${cards.length > 1 ? many : one}`;
}

/** "7♥ goes from the stack to the discards". */
export function cardsGo(cards: readonly (AnyCard | null)[], source: string, goal: string): string {
  return `${cardsWithVerb(cards, 'goes', 'go')} from ${source} to ${goal}`;
}

/** " to Ann and Ben", or nothing for what is shown to everyone. */
export function nameAudience(plan: Plan, to: readonly string[] | null): string {
  return to ? ` to ${namePlayers(plan, to) || 'nobody'}` : '';
}

function nameValue(plan: Plan, value: unknown): string {
  if (Array.isArray(value)) return inWords(value.map((each) => nameValue(plan, each))) || 'none';
  if (isCard(value) || (plan.pack.hasJokers && isAnyCard(value))) return formatCard(value);
  if (typeof value === 'string') return asWords(value);
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const parts = Object.entries(value ?? {}).map(
    (part) => `${asWords(part[0])} ${nameValue(plan, part[1])}`,
  );
  return parts.join(', ') || 'none';
}

function isBlank(value: unknown): boolean {
  return value === false || (Array.isArray(value) && value.length === 0);
}

/**
 * The fields of an action or an announcement, cards first, to follow its type: " 8♣, suit hearts",
 * " to 40". One that is false or empty goes unsaid beside others of its sort.
 */
export function nameFields(plan: Plan, fields: FieldList, given: Fields): string {
  const ofCards = fields.filter(isOfCards);
  const filled = fields.filter(([name]) => !isBlank(given[name]));
  const cards = filled.filter(isOfCards);
  const said = [
    ...(cards.length > 0 ? cards : ofCards.slice(0, 1)),
    ...filled.filter((field) => !isOfCards(field)),
  ];
  const parts = (said.length > 0 ? said : fields.slice(0, 1)).map((field, at) => {
    const [name, kind] = field;
    const value = given[name];
    const values = [value].flat();
    const label = asWords(name);
    const isPlayers = (typeof kind === 'string' ? values : kind).every((each) =>
      plan.players.includes(each as string),
    );
    const spade = `${String(value)}S`;
    const ranks =
      name === 'rank' && pluralRanks[(isCard(spade) ? cardRank(spade) : Number(value)) - 1];
    const words = isOfCards(field)
      ? nameCardList(values as AnyCard[])
      : isPlayers
        ? namePlayers(plan, values as string[]) || 'none'
        : ranks || nameValue(plan, value);
    const gap = at > 0 ? ', ' : ' ';
    if (typeof value === 'boolean') return value ? gap + label : ` (${label}: no)`;
    if (given.type === 'ask' && isPlayers) return ` ${words}`;
    if (preposition.test(label)) return ` ${label} ${words}`;
    if (ranks) return (given.type === 'ask' ? ' for ' : gap) + words;
    if (field === ofCards[0]) return (given.type === 'knock' ? ', discarding ' : gap) + words;
    // A number needs its name if it counts along a row, as in "slot 2".
    const isRow = plan.allPiles.some(
      ({ pile, index }) => index === 0 && [pile, `${pile}s`].includes(name),
    );
    if (isRow && /^\d/.test(words)) return `${gap}${label} ${words}`;
    if (fields.length === 1 || (isPlayers && at === 0)) return gap + words;
    return typeof value === 'number' && isPlural(label)
      ? `${gap}${words} ${value === 1 ? label.slice(0, -1) : label}`
      : `${gap}${label} ${words}`;
  });
  return parts.join('');
}

/** A move as an order, "play 7♥" or "choose alone", with all its fields or with only some. */
export function nameMove(
  plan: Plan,
  move: AnyMove,
  fields: FieldList = plan.actions.get(move.type) ?? [],
): string {
  const type = asWords(move.type);
  const rest = nameFields(plan, fields, move);
  if (verbs.test(type)) return type + rest;
  if (/^(all in|alone|together)$/.test(type))
    return `${type === 'together' ? 'play' : 'go'} ${type}${rest}`;
  if (!fields.some(isOfCards)) return `choose ${type}${rest}`;
  // The type is needed only where the fields would fit another.
  const own = String(plan.actions.get(move.type));
  const alike = [...plan.actions.values()].filter((other) => String(other) === own);
  return `play${rest}${alike.length > 1 ? ` (${type})` : ''}`;
}

/** A player and an order as a sentence: "East plays 7♥". */
export function does(plan: Plan, player: string, order: string): string {
  const told = order.replace(/^\w+/, (verb) =>
    /(s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb.replace(/(?<![aeou])y$/, 'ie')}s`,
  );
  return `${namePlayer(plan, player)} ${told}`;
}

/** "Ann 3, Ben 0". Partners who have the same score share it, and a lone player needs no name. */
export function nameScores(plan: Plan, scores: Scores): string {
  const sign = plan.scoresShownAs === 'penalties' ? -1 : 1;
  const sides = plan.teams.flatMap((team) =>
    new Set(team.map((player) => scores[player])).size > 1 ? team.map((each) => [each]) : [team],
  );
  const named = sides.map((side) => {
    const who =
      plan.players.length > 1 ? namePlayers(plan, side) : sign < 0 ? 'penalties' : 'score';
    return `${who} ${sign * (scores[side[0] as string] as number)}`;
  });
  return named.join(', ');
}
