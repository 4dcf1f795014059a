import type { Engine, Position } from '../../core/engine/engine';
import type { GameEvent, GameTypes, Viewer } from '../../core/types';
import type { AnyAction, Plan } from '../../define/definition/plan';
import { noticesOf } from '../../define/ledger/entries';
import { copyData } from '../../define/open';
import type { DefinedPosition } from '../../define/position';
import { entriesSince, isLegal } from '../../define/trace';
import { type AuthorWords, wordsIn } from './author-words';

/** All that some viewers learn at one point of a match. */
export interface News {
  readonly words: AuthorWords;
  readonly rest: unknown;
}

/** Tells what some viewers learn, in a form that is equal whenever their views and logs are. */
export interface Watcher<T extends GameTypes> {
  /** What a step costs, in actions of a replay. */
  readonly cost: number;
  look(position: Position<T>): News;
  /** Takes an action, if it is legal. */
  step(position: Position<T>, action: T['action']): News | undefined;
}

export function watcherOfViews<T extends GameTypes>(
  engine: Engine<T>,
  viewers: readonly Viewer<T>[],
): Watcher<T> {
  const newsOf = (position: Position<T>, logs: (readonly GameEvent[])[]): News => {
    const views = viewers.map((viewer) => engine.view(position, viewer));
    const words = wordsIn(logs[0] ?? [], views[0] as object);
    return { words, rest: [logs, views] };
  };
  return {
    cost: viewers.length * (engine.internals ? 2 : 4),
    look: (position) => newsOf(position, []),
    step(position, action) {
      const before = engine.copy(position);
      if (engine.attempt(position, action)) return undefined;
      const logs = viewers.map((viewer) => engine.watch(engine.copy(before), action, viewer));
      return newsOf(position, logs);
    },
  };
}

/** For a defined game. Piles, events and memories all follow from notices, so no view is built. */
export function watcherOfLedger<T extends GameTypes>(
  engine: Engine<T>,
  plan: Plan,
  viewers: readonly Viewer<T>[],
): Watcher<T> {
  // The spectator's notices are in the events.
  const people = viewers.filter((viewer) => viewer !== 'spectator');
  return {
    ...watcherOfViews(engine, viewers),
    cost: 1,
    step(given, action) {
      const position = given as object as DefinedPosition;
      if (!isLegal(plan, position, action as AnyAction)) return undefined;
      const earlier = position.ledger.audit();
      const events: GameEvent[] = [];
      position.witness = { viewer: 'spectator', events };
      if (engine.attempt(given, action)) return undefined;
      const entries = entriesSince(position.ledger.audit(), earlier);
      if (!entries) return undefined;
      const active = engine.activePlayers(given);
      const own = people.map((viewer) => [
        entries.map((entry) => noticesOf(plan, entry, viewer)),
        active.includes(viewer) ? engine.moves(given, viewer) : null,
      ]);
      const data = copyData(position.table.data);
      return { words: wordsIn(events, { data }), rest: [events, active, own] };
    },
  };
}
