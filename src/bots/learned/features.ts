import type { Sheet } from '../sheet';
import type { AnyAction, Plan } from '../../define/definition/plan';
import type { Fields } from '../../input/untrusted';
import { noteData } from './data-features';
import { moveKeysOf, moveNoter } from './move-features';
import { keyOfText, Notes, topics } from './notes';
import { notePiles } from './pile-features';
import { type Label, labelsFor, Scene, type Sight } from './scene';

// What a learned player notices in any defined game. Stored models rest on every detail of it, so a
// change to this folder's features calls for a new model format, beside this one.

// prettier-ignore
const on = /* @__PURE__ */ topics(
  'seat', 'data', 'totals', 'rule', 'offered', 'favourite', 'advice', 'behind', 'rating',
);

/** The features that a model has weights for, in the order of their rows. */
export interface Vocabulary {
  readonly positionKeys: readonly number[];
  readonly moveKeys: readonly number[];
  /** A house rule is noticed where it differs from these, so one that never varied changes nothing. */
  readonly usualRules: Fields;
}

/** The moves to choose among. */
export interface RatedMoves {
  readonly moves: readonly AnyAction[];
  /** What the author's `rateMove` makes of each, if the model heeds it. */
  readonly ratings: readonly number[] | undefined;
}

export interface Describer {
  readonly positionNotes: Notes;
  readonly moveNotes: Notes;
  readonly labels: readonly (readonly Label[])[];
  /** Writes a position on the sheet, and gives a function that writes the move with some number. */
  describe(sight: Sight, options: RatedMoves): (move: number) => void;
}

export function createDescriber(plan: Plan, vocabulary: Vocabulary, sheet: Sheet): Describer {
  const { players } = plan;
  const positionNotes = new Notes(sheet, vocabulary.positionKeys);
  const moveNotes = new Notes(sheet, vocabulary.moveKeys);
  const labels = players.map((_, seat) => labelsFor(plan, seat));
  const moveKeys = moveKeysOf(plan);
  const ruleNames = Object.keys(plan.rules);

  function notePosition(scene: Scene, sight: Sight, moves: readonly AnyAction[]): void {
    const { seat, rules, totals } = sight;
    const notes = positionNotes;
    notes.begin();
    notes.note(0, on.seat, seat);
    noteData(notes, scene, players, seat, on.data, sight.data);
    if (players.some((player) => totals[player] !== 0))
      noteData(notes, scene, players, seat, on.totals, totals);
    for (const name of ruleNames) {
      if (rules[name] !== vocabulary.usualRules[name])
        notes.note(keyOfText(name), on.rule, keyOfText(String(rules[name])));
    }
    for (const [type, [key]] of moveKeys) {
      if (moves.some((move) => move.type === type)) notes.note(key, on.offered, 0);
    }
    notePiles(notes, scene);
  }

  return {
    positionNotes,
    moveNotes,
    labels,
    describe(sight, { moves, ratings }) {
      const scene = new Scene(plan, labels[sight.seat] as Label[], sight);
      notePosition(scene, sight, moves);
      const noteMove = moveNoter(moveNotes, scene, players, sight.seat, moveKeys);
      const noteAdvice = ratings && adviceNoter(moveNotes, ratings);
      return (number) => {
        const move = moves[number] as AnyAction;
        moveNotes.begin();
        noteAdvice?.(number, moveKeys.get(move.type)?.[0] ?? 0);
        noteMove(move);
      };
    },
  };
}

/** Those of a list, with an item for each move, whose moves no rating of `-Infinity` rules out. */
export function notRuledOut<Item>(
  items: readonly Item[],
  ratings: readonly number[] | undefined,
): readonly Item[] {
  if (!ratings?.includes(-Infinity)) return items;
  const kept = items.filter((_, at) => ratings[at] !== -Infinity);
  return kept.length > 0 ? kept : items;
}

/** The moves that a model weighs, in training and in play. */
export function worthWeighing({ moves, ratings }: RatedMoves): RatedMoves {
  return { moves: notRuledOut(moves, ratings), ratings: ratings && notRuledOut(ratings, ratings) };
}

/** The first of the best-rated moves. */
export function favouriteIn(ratings: readonly number[]): number {
  return ratings.indexOf(Math.max(...ratings));
}

function adviceNoter(
  notes: Notes,
  ratings: readonly number[],
): (move: number, type: number) => void {
  const favourite = favouriteIn(ratings);
  const best = ratings[favourite] as number;
  const second = ratings.reduce(
    (most, each) => (each < best && each > most ? each : most),
    -Infinity,
  );
  return (move, type) => {
    const rating = ratings[move] as number;
    const order = move === favourite ? 0 : rating === best ? 1 : rating === second ? 2 : 3;
    notes.note(0, on.favourite, order);
    notes.note(type, on.advice, order);
    notes.amount(type, on.rating, rating);
    if (order > 1) notes.number(0, on.behind, best - rating);
  };
}
