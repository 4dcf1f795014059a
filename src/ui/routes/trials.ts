import { createRandom, randomIndex } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import type { BaseTable } from '../../core/rulebook';
import type { GameAction, GameEvent, GameTypes, GameView } from '../../core/types';
import { planOf } from '../../define/definition/plan';
import type { DefinedPosition } from '../../define/position';
import { watchForPeeks } from './peeks';
import { isSeen, type Step, stepsOf } from './steps';

// Rules do not say which piles a move touches. So it is tried on tables that fit the view, where all
// that the viewer does not know is made up, and only what holds on every one of them is kept.

/** How many tables are tried where the rules look at a hidden card, and where others choose at once. */
const tablesAfterPeek = 64;
const tablesForChoices = 16;

interface Trial {
  readonly steps: readonly Step[];
  /** Those that came before the rules had read or turned up a hidden card. */
  readonly beforePeek: readonly Step[];
  readonly isSimultaneous: boolean;
}

/** An interface asks about many moves of one view. */
const guesses = /* @__PURE__ */ new WeakMap<GameView, Position<GameTypes>[]>();

/**
 * What `read` finds in the steps of a legal action, whatever the hidden cards are. `common` gives what
 * two findings share. `read` gives `null` for nothing, and finds no less in more steps.
 */
export function findInTrials<Found>(
  engine: Engine,
  view: GameView,
  action: GameAction,
  read: (steps: readonly Step[]) => Found | null,
  common: (one: Found, other: Found) => Found | null,
): Found | null {
  const { steps, beforePeek, isSimultaneous } = tryOut(engine, view, action, 0);
  let found = read(steps);
  const isCertain = JSON.stringify(found) === JSON.stringify(read(beforePeek));
  const tables = isSimultaneous ? tablesForChoices : isCertain ? 1 : tablesAfterPeek;
  for (let number = 1; found && number < tables; number++) {
    const other = read(tryOut(engine, view, action, number).steps);
    found = other && common(found, other);
  }
  return found;
}

function tryOut(engine: Engine, view: GameView, action: GameAction, number: number): Trial {
  const table = engine.copy(guessAt(engine, view, number)) as BaseTable<GameTypes>;
  const plan = planOf(engine.internals);
  const { viewer } = view;
  const events: GameEvent[] = [];
  let peekedAt = Infinity;
  if (plan && number === 0) {
    watchForPeeks(plan, table as DefinedPosition, viewer, () => {
      peekedAt = Math.min(peekedAt, events.length);
    });
  }
  table.witness = { viewer, events };
  engine.apply(table, action);

  const unread = stepsOf(events.slice(0, peekedAt));
  const turnedUp = unread.findIndex(({ card, from }) => card && !isSeen(plan, from, viewer));
  return {
    steps: stepsOf(events),
    beforePeek: turnedUp < 0 ? unread : unread.slice(0, turnedUp),
    isSimultaneous: events[0]?.type === 'committed',
  };
}

function guessAt(engine: Engine, view: GameView, number: number): Position<GameTypes> {
  const made = guesses.get(view) ?? [];
  guesses.set(view, made);
  return (made[number] ??= guessFor(engine, view, number));
}

/** A table that fits a view, at which everyone else who acts in this turn has made a choice. */
function guessFor(engine: Engine, view: GameView, seed: number): Position<GameTypes> {
  const random = createRandom(seed);
  const table = engine.sample(view, random);
  for (const player of view.activePlayers.filter((each) => each !== view.viewer)) {
    const moves = engine.moves(table, player);
    engine.apply(table, moves[randomIndex(moves.length, random)] as GameAction);
  }
  return table;
}
