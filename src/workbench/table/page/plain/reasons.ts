import { hasCode } from 'standard-deck-rules';
import { type Field, presentationOf } from 'standard-deck-rules/define';
import type { ShownPile } from './piles';
import type { AnyCard, PlainAction, PlainGame, PlainView } from '../felt/types';

const mostTries = 20;

const takesCards = (kind: Field): boolean =>
  kind === 'card' || kind === 'cards' || kind === 'sequence';

/** The types of action that name a card, with their fields. */
export const cardActions = (game: PlainGame): [string, Readonly<Record<string, Field>>][] =>
  Object.entries(presentationOf(game)?.actions ?? {}).filter(([, fields]) =>
    Object.values(fields).some(takesCards),
  );

/** Why no move uses a card: in the author's words, if they refuse the moves that could name it. */
export function whyUnused(
  game: PlainGame,
  view: PlainView,
  card: AnyCard,
  pile?: Pick<ShownPile, 'inRow'>,
): string {
  const modelOf = (type: string): PlainAction | undefined =>
    view.legalMoves.find((move) => move.type === type);

  function tries(type: string, fields: Readonly<Record<string, Field>>): PlainAction[] {
    const model = modelOf(type);
    const own = Object.entries(fields).find(([, kind]) => takesCards(kind))?.[0];
    function valuesOf(name: string, kind: Field): readonly unknown[] {
      if (name === own) return [kind === 'card' ? card : [card]];
      const blanks = { card, cards: [], sequence: [], number: 0, boolean: false };
      if (typeof kind === 'string') return [model?.[name] ?? blanks[kind]];
      // Equal cards are told apart by the pile that they come from, in a list of their row's.
      return name === 'from' && pile?.inRow ? [kind[pile.inRow.number - 1]] : kind;
    }
    return Object.entries(fields).reduce<PlainAction[]>(
      (moves, [name, kind]) =>
        moves
          .flatMap((move) => valuesOf(name, kind).map((value) => ({ ...move, [name]: value })))
          .slice(0, mostTries),
      [{ type, player: view.viewer }],
    );
  }

  function explanation(move: PlainAction): string[] {
    const refusal = game.whyIllegal(view, move);
    const words = hasCode(refusal, 'illegal-move') && refusal.details.explanation;
    return words ? [words] : [];
  }

  const reasons = cardActions(game)
    .sort(([a], [b]) => Number(!modelOf(a)) - Number(!modelOf(b)))
    .map(([type, fields]) => [...new Set(tries(type, fields).flatMap(explanation))]);
  // A reason that holds of only one place to put the card is not the whole of it.
  const general = reasons.find(({ length }) => length === 1)?.[0];
  if (!general) return 'no move uses this card now';
  return reasons.some(({ length }) => length > 1)
    ? `${general}, and has nowhere else to go`
    : general;
}
