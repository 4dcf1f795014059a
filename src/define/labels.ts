import type { Plan } from './definition/plan';

/** A name from code as words: `faceDown` and `face-down` become "face down". */
export function asWords(name: string): string {
  return name
    .replace(
      /(\p{Ll})(\p{Lu})(?=\p{Ll})/gu,
      (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
    )
    .replace(/(?<=.)[-_](?=.)/gu, ' ');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The author's label, or else the name as words. A player's and a rule's begins with a capital. */
export function labelOf({ labels }: Plan, part: keyof Plan['labels'], name: string): string {
  if (part === 'players') return labels.players[name] ?? capitalised(name);
  return labels[part][name] ?? (part === 'piles' ? asWords(name) : capitalised(asWords(name)));
}
