import { capitalised, inWords } from '../core/words';
import type { AnyPlace, Plan } from './definition/plan';

/** A name from code as words: `faceDown` and `face-down` become "face down". */
export function asWords(name: string): string {
  return name
    .replace(
      /(\p{Ll})(\p{Lu})(?=\p{Ll})/gu,
      (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
    )
    .replace(/(?<=.)[-_](?=.)/gu, ' ');
}

/** The author's label, or else the name as words. A player's and a rule's begins with a capital. */
export function labelOf({ labels }: Plan, part: keyof Plan['labels'], name: string): string {
  if (part === 'players') return labels.players[name] ?? capitalised(name);
  return labels[part][name] ?? (part === 'piles' ? asWords(name) : capitalised(asWords(name)));
}

export function namePlayer(plan: Plan, player: string): string {
  return labelOf(plan, 'players', player);
}

/** "Ann, Ben and Cat". */
export function namePlayers(plan: Plan, players: readonly string[]): string {
  return inWords(players.map((player) => namePlayer(plan, player)));
}

/** A pile's label, with its number if it stands in a row: "discards", "column 4". */
export function namePile(plan: Plan, { pile, index }: AnyPlace): string {
  return labelOf(plan, 'piles', pile) + (index === undefined ? '' : ` ${index + 1}`);
}

/** "the stack", "column 4", "Ann's hand", "Spades' winnings". */
export function namePlace(plan: Plan, place: AnyPlace): string {
  const name = namePile(plan, place);
  if (place.player === null) return /^the |\d$/i.test(name) ? name : `the ${name}`;
  return `${`${namePlayer(plan, place.player)}'s`.replace(/s's$/, "s'")} ${name}`;
}

export function isPlural(words: string): boolean {
  return /[^su]s$/.test(words);
}
