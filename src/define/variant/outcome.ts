import * as v from 'valibot';
import type { FullRulebook, Schemas, BaseTable } from '../../core/rulebook';
import { possible } from '../../core/schemas';
import type { GameTypes, GameEvent, Outcome } from '../../core/types';
import { capitalised, describeWin } from '../../core/words';
import { isSameJson, readJson } from '../../input/json';
import { listOf, oneOf, read, readBy, readOption, type Schema } from '../../input/schema';
import { type Fields, guarded, isRecord } from '../../input/untrusted';
import { planOf } from '../definition/plan';
import { asWords } from '../labels';
import { plainOutcome } from '../words';

type AnyBook = FullRulebook;
type AnyTable = BaseTable<GameTypes>;

interface GameOver extends GameEvent {
  readonly outcome: Outcome;
}

const isGameOver = (event: unknown): event is GameOver =>
  isRecord(event) && event.type === 'game-over';

/** A finished state also keeps what its original would store, which is what it can be checked against. */
interface Finished {
  readonly outcome: Outcome | null;
  readonly inOriginal?: Finished;
}

function asOriginal<State extends object>(state: State): State {
  const { inOriginal, ...rest } = state as State & Finished;
  const { outcome = rest.outcome, inOriginal: earlier } = inOriginal ?? {};
  return { ...rest, outcome, ...(earlier && { inOriginal: earlier }) } as State;
}

function asVariant(state: AnyTable & Finished, outcome: Outcome): AnyTable & Finished {
  const { inOriginal } = state;
  const reached = { outcome: state.outcome, ...(inOriginal && { inOriginal }) };
  return { ...state, outcome, inOriginal: reached };
}

/** A rulebook that ends with what `change` makes of each outcome. */
export function withOtherOutcome(book: AnyBook, change: (outcome: Outcome) => Outcome): AnyBook {
  const { dealing, play, sight, storage, words, players } = book;
  const plan = planOf({ book });
  const schema = v.looseObject({
    winners: listOf(oneOf(players), players.length),
    reason: oneOf(book.endings),
  });
  /** The original's outcome at each finished table. */
  const reached = new WeakMap<AnyTable, Outcome | null | undefined>();

  function withPartners(winners: readonly string[]): string[] {
    const sides = book.teams ?? players.map((player) => [player]);
    const won = sides.filter((side) => side.some((player) => winners.includes(player))).flat();
    return players.filter((player) => won.includes(player));
  }

  function changed(original: Outcome): Outcome {
    const what = "the result of a variant's outcome";
    const copy = readJson(original, 'invalid-state', 'outcome') as Outcome;
    const given = readJson(change(copy), 'invalid-definition', what) as Outcome;
    const { winners } = read(schema, given, 'invalid-definition', what);
    return { ...given, winners: withPartners(winners) };
  }

  /** Changes the outcome, if the original's rules have just reached one. */
  function settled(table: AnyTable): AnyTable {
    if (!table.outcome) return table;
    reached.set(table, table.outcome);
    const outcome = (table.outcome = changed(table.outcome));
    table.witness?.events.forEach((event, at, events) => {
      if (isGameOver(event)) events[at] = { ...event, outcome } as GameOver;
    });
    return table;
  }

  function describeOutcome(outcome: Outcome): string {
    if (plan) return plainOutcome(plan, outcome);
    return describeWin(outcome.winners.map(capitalised), asWords(outcome.reason));
  }

  const outcome = possible(schema, ({ winners }) => isSameJson(winners, withPartners(winners)));
  return {
    ...book,
    dealing: { ...dealing, deal: (setup, witness) => settled(dealing.deal(setup, witness)) },
    play: {
      ...play,
      apply(table, action) {
        play.apply(table, action);
        settled(table);
      },
      playOut(table, random) {
        if (table.outcome) return table.outcome;
        play.playOut(table, random);
        return settled(table).outcome as Outcome;
      },
      ...(play.playOn && {
        playOn(table, ...how) {
          if (table.outcome) return;
          play.playOn?.(table, ...how);
          settled(table);
        },
      }),
    },
    sight: {
      ...sight,
      // A built-in game would refuse an outcome that its own rules cannot reach.
      openView: (view) => (view.outcome && !plan ? sight.standIn : sight.openView)(view),
    },
    storage: {
      ...storage,
      schemas() {
        const schemas = storage.schemas();
        const table = readBy((given) => {
          const state = read(schemas.table, asOriginal(given as Fields), 'invalid-state', 'state');
          return state.outcome ? asVariant(state, changed(state.outcome)) : state;
        });
        return { ...withOutcomes(schemas, outcome), table };
      },
      checkTable(state) {
        storage.checkTable(asOriginal(state));
      },
      open(state) {
        if (!state.outcome) return storage.open(state);
        const table = storage.open(asOriginal(state));
        reached.set(table, table.outcome);
        return Object.assign(table, { outcome: state.outcome });
      },
      copy(table) {
        const twin = storage.copy(table);
        if (table.outcome) reached.set(twin, reached.get(table));
        return twin;
      },
      close(table, before) {
        const shown = table.outcome;
        if (!shown) return storage.close(table, before);
        const twin = Object.assign(storage.copy(table), { outcome: reached.get(table) ?? shown });
        return asVariant(storage.close(twin), shown);
      },
    },
    words: {
      ...words,
      describeOutcome,
      describeEvent: (event) =>
        isGameOver(event) ? describeOutcome(event.outcome) : words.describeEvent(event),
    },
  };
}

/** Schemas that accept these outcomes in views and events. */
function withOutcomes(
  schemas: Schemas<GameTypes, AnyTable>,
  outcome: Schema<Outcome>,
): Schemas<GameTypes, AnyTable> {
  const copy = readBy((value) => readJson(value, 'invalid-state', 'outcome'));
  const plain = v.nullable(v.pipe(copy, outcome));
  return {
    ...schemas,
    outcome,
    view: readBy((view) => ({
      ...read(schemas.view, { ...(view as Fields), outcome: null }, 'invalid-state', 'view'),
      ...read(v.object({ outcome: plain }), view, 'invalid-state', 'view'),
    })),
    readEvent: (event) =>
      guarded('invalid-options', 'event', () => isGameOver(event))
        ? { type: 'game-over', ...readOption(v.object({ outcome }), event, 'event') }
        : schemas.readEvent(event),
  };
}
