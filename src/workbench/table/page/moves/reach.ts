import { choicesAfter, isRange, type Range } from '../../../common/choices';
import type { AnyCard, PlainAction, PlainGame, PlainView } from '../felt/types';
import { type Fields, isList, type Kinds, takesCards } from './fields';
import { remembering } from './remembering';

export interface Pick {
  readonly card: AnyCard;
  /** No equal card is left to pick, so this one also stands for any further copies that a move names. */
  readonly isLastCopy: boolean;
}

/** What some picked cards could be or become, whether or not the view lists it. */
export interface Reach {
  /** The moves that name just these cards. Of a wide range they have only the ends. */
  readonly moves: readonly PlainAction[];
  /** The cards that could join them. */
  readonly partners: ReadonlySet<AnyCard>;
}

/** Cards can be shared among several fields in very many ways. */
const mostDrafts = 256;
/** A range of more numbers than this is an amount, and no list of places. */
export const mostListed = 20;

const numbersIn = ({ least, most }: Range): number[] =>
  most - least < mostListed
    ? Array.from({ length: most - least + 1 }, (_, step) => least + step)
    : [least, most];

/** Asks `nextChoices`, for each type of move that takes cards. They go into a list as they were picked. */
export function reachIn(
  game: PlainGame,
  view: PlainView,
  kinds: Kinds,
  types: readonly string[],
): (picks: readonly Pick[]) => Reach {
  const next = remembering((draft: Fields) => choicesAfter(game, view, draft));
  const kindOf = (draft: Fields, field: string): Kinds[string][string] | undefined =>
    kinds[draft.type as string]?.[field];
  const cardFieldsOf = (draft: Fields): string[] =>
    Object.keys(kinds[draft.type as string] ?? {}).filter((name) =>
      takesCards(kindOf(draft, name)),
    );
  const cardsFor = (draft: Fields, field: string): readonly AnyCard[] =>
    (next(draft).choices[field] ?? []) as AnyCard[];

  function adding(draft: Fields, pick: Pick): Fields[] {
    return cardFieldsOf(draft)
      .filter((field) => cardsFor(draft, field).includes(pick.card))
      .flatMap((field) => {
        const held = (draft[field] ?? []) as AnyCard[];
        const value = isList(kindOf(draft, field)) ? [...held, pick.card] : pick.card;
        const longer = { ...draft, [field]: value };
        return [longer, ...(pick.isLastCopy ? adding(longer, pick) : [])];
      });
  }

  /** The moves that a draft spells once its fields that take no cards are filled. */
  function finishing(draft: Fields): PlainAction[] {
    const { action, choices } = next(draft);
    if (action) return [action as PlainAction];
    const [field, values] =
      Object.entries(choices).find(([name]) => !takesCards(kindOf(draft, name))) ?? [];
    if (!field || !values) return [];
    return (isRange(values) ? numbersIn(values) : values).flatMap((value) =>
      finishing({ ...draft, [field]: value }),
    );
  }

  const blanks = types.map((type): Fields => ({ type })).filter((each) => cardFieldsOf(each)[0]);
  return remembering((picks: readonly Pick[]): Reach => {
    const drafts = picks.reduce(
      (shorter, pick) => shorter.flatMap((draft) => adding(draft, pick)).slice(0, mostDrafts),
      blanks,
    );
    const moves = picks.length > 0 ? drafts.flatMap(finishing) : [];
    return {
      moves: [...new Map(moves.map((move) => [game.actionKey(move), move])).values()],
      partners: new Set(
        drafts.flatMap((draft) => cardFieldsOf(draft).flatMap((field) => cardsFor(draft, field))),
      ),
    };
  });
}
