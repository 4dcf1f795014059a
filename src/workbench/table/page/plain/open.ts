import { parseView } from 'standard-deck-rules';
import { presentationOf } from 'standard-deck-rules/define';
import { choicesAfter, isRange, type Range } from '../../../common/choices';
import type { AnyCard, PlainAction, PlainGame, PlainView } from '../felt/types';
import { isAnyCard } from './words';

// A view lists only a few of the moves that a wide `between` or `someOf` stands for. These find the rest.

/** What some picked cards could be or become, listed or not. */
export interface Reach {
  /** The moves that name just these cards. An amount is at its least. */
  readonly moves: readonly PlainAction[];
  /** The cards that could join them. */
  readonly partners: readonly AnyCard[];
}

type Draft = Readonly<Record<string, unknown>>;

/** Cards can be shared among several fields in very many ways. */
const mostDrafts = 200;

/** Answers for the types of move that take a list of cards, and remembers each answer. */
export function reachIn(game: PlainGame, given: PlainView): (picked: readonly AnyCard[]) => Reach {
  const view = parseView(game, given);
  const kinds = presentationOf(game)?.actions ?? {};
  const fieldsOf = ({ type }: Draft, ...wanted: unknown[]): string[] =>
    Object.entries(kinds[type as string] ?? {}).flatMap(([name, kind]) =>
      wanted.includes(kind) ? name : [],
    );
  const listsOf = (draft: Draft): string[] => fieldsOf(draft, 'cards', 'sequence');
  const cardFieldsOf = (draft: Draft): string[] => [...listsOf(draft), ...fieldsOf(draft, 'card')];
  const next = remembering((draft: Draft) => choicesAfter(game, view, draft));
  const cardsFor = (draft: Draft, field: string): AnyCard[] =>
    [next(draft).choices[field]].flat().filter(isAnyCard);

  /** The drafts with a card added, or several equal ones. */
  function adding(draft: Draft, card: AnyCard): Draft[] {
    return cardFieldsOf(draft)
      .filter((field) => cardsFor(draft, field).includes(card))
      .flatMap((field) => {
        const held = (draft[field] ?? []) as AnyCard[];
        const longer = {
          ...draft,
          [field]: listsOf(draft).includes(field) ? [...held, card] : card,
        };
        return [longer, ...adding(longer, card)];
      });
  }

  /** The moves that a draft spells once its other fields are filled. */
  function finishing(draft: Draft): PlainAction[] {
    const { action, choices } = next(draft);
    if (action) return [action as PlainAction];
    const [field, values] =
      Object.entries(choices).find(([name]) => !cardFieldsOf(draft).includes(name)) ?? [];
    if (!field || !values) return [];
    return (isRange(values) ? [values.least] : values).flatMap((value) =>
      finishing({ ...draft, [field]: value }),
    );
  }

  const types = [...new Set(view.legalMoves.map(({ type }) => type))];
  const blanks: Draft[] = types
    .map((type) => ({ type }))
    .filter((each) => listsOf(each).length > 0);
  return remembering((picked: readonly AnyCard[]) => {
    const drafts = picked.reduce(
      (shorter, card) => shorter.flatMap((draft) => adding(draft, card)).slice(0, mostDrafts),
      blanks,
    );
    return {
      moves: drafts.flatMap(finishing),
      partners: drafts.flatMap((draft) =>
        cardFieldsOf(draft).flatMap((field) => cardsFor(draft, field)),
      ),
    };
  });
}

function remembering<Question, Answer>(
  answer: (question: Question) => Answer,
): (question: Question) => Answer {
  const answers = new Map<string, Answer>();
  return (question) => {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, answer(question));
    return answers.get(key) as Answer;
  };
}

/** A field of a move that takes a range of numbers. */
export interface Amount extends Range {
  readonly value: number;
  /** The move with another number there, if that is legal. */
  readonly moveFor: (value: number) => PlainAction | null;
}

export function amountOf(
  game: PlainGame,
  view: PlainView,
  move: PlainAction,
  field: string,
): Amount | null {
  const { [field]: value, ...rest } = move;
  if (typeof value !== 'number') return null;
  const range = choicesAfter(game, view, rest).choices[field];
  if (!isRange(range)) return null;
  return {
    ...range,
    value,
    moveFor(other) {
      const changed = { ...move, [field]: other };
      return game.whyIllegal(view, changed) ? null : changed;
    },
  };
}
