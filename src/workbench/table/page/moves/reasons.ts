import { formatCard, hasCode } from 'standard-deck-rules';
import type { Field } from 'standard-deck-rules/define';
import type { PlainAction } from '../felt/types';
import { type Fields, takesCards } from './fields';
import { areSiblings, type Lying } from './spots';
import type { Turn } from './turn';

const mostTries = 20;

/** Moves of one type that name a card, legal or not, with some fields fixed. */
function tries(turn: Turn, type: string, { card, pile }: Lying, fixed: Fields = {}): PlainAction[] {
  const { view, kinds, piles } = turn;
  const fields = Object.entries(kinds[type] ?? {});
  const model = view.legalMoves.find((move) => move.type === type);
  const own = fields.find(([, kind]) => takesCards(kind))?.[0];
  const index = piles.get(pile ?? '')?.place.index;

  function valuesOf(name: string, kind: Field): readonly unknown[] {
    if (name in fixed) return [fixed[name]];
    if (name === own) return [kind === 'card' ? card : [card]];
    const blanks = { card, cards: [], sequence: [], number: 0, boolean: false };
    if (typeof kind === 'string') return [model?.[name] ?? blanks[kind]];
    // Equal cards are told apart by the pile that they come from, in a list of their row's.
    return name === 'from' && index !== undefined ? [kind[index]] : kind;
  }
  return fields.reduce<PlainAction[]>(
    (moves, [name, kind]) =>
      moves
        .flatMap((move) => valuesOf(name, kind).map((value) => ({ ...move, [name]: value })))
        .slice(0, mostTries),
    [{ type, player: view.viewer }],
  );
}

/** The author's different reasons for refusing some moves. */
function explanations({ game, view }: Turn, moves: readonly PlainAction[]): string[] {
  const words = moves.flatMap((move) => {
    const refusal = game.whyIllegal(view, move);
    return (hasCode(refusal, 'illegal-move') && refusal.details.explanation) || [];
  });
  return [...new Set(words)];
}

/** The types of action that name a card, with those that are open now first. */
function cardTypes({ kinds, view }: Turn): string[] {
  const isOpen = (type: string): boolean => view.legalMoves.some((move) => move.type === type);
  return Object.keys(kinds)
    .filter((type) => Object.values(kinds[type] ?? {}).some(takesCards))
    .sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
}

/** Why no move uses a card: in the author's words, if they refuse the moves that could name it. */
export function whyUnused(turn: Turn, lying: Lying): string {
  const isUnderTwin = [...turn.usable.values()].some(
    ({ card, pile }) => card === lying.card && pile === lying.pile,
  );
  if (isUnderTwin) return 'only the upper of these equal cards can move';
  const reasons = cardTypes(turn).map((type) => explanations(turn, tries(turn, type, lying)));
  // A reason that holds of only one place to put the card is not the whole of it.
  const general = reasons.find(({ length }) => length === 1)?.[0];
  if (!general) return `${formatCard(lying.card)} cannot be used now`;
  return reasons.some(({ length }) => length > 1)
    ? `${general}, and has nowhere else to go`
    : general;
}

/** Why a card cannot go onto a pile: in the author's words, if a move has a field that lists that row. */
export function whyNotThere(turn: Turn, lying: Lying, mark: string): string {
  const pile = turn.piles.get(mark);
  const row = [...turn.piles.values()].filter(
    ({ place }) => pile?.role === 'column' && areSiblings(place, pile.place),
  );
  const [reason] = cardTypes(turn).flatMap((type) => {
    const [field, values] =
      Object.entries(turn.kinds[type] ?? {}).findLast(
        ([, kind]) => typeof kind !== 'string' && kind.length === row.length,
      ) ?? [];
    if (!field) return [];
    const fixed = { [field]: values?.[pile?.place.index ?? 0] };
    return explanations(turn, tries(turn, type, lying, fixed));
  });
  return reason ?? `${formatCard(lying.card)} cannot go there`;
}
