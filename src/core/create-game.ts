import { readRandom } from '../cards/random';
import { type RulesError, throwRefusal, toRefusal } from '../input/rules-error';
import { readOption } from '../input/schema';
import { withDefaults } from './defaults';
import { endingWith } from './forfeit/events';
import { playWith } from './forfeit/outcome';
import { type Marks, withForfeits, withoutForfeits } from './forfeit/stored';
import { describeForfeitEvent, describeForfeitOutcome } from './forfeit/words';
import { deepFreeze } from './freeze';
import type { Game } from './game';
import { createGate, isView } from './gate';
import { type Internals, internalsKey } from './internals';
import { nextState } from './next-state';
import {
  activePlayers,
  checkLegal,
  gameOver,
  legalMoves,
  readAction,
  readPlayer,
  readViewer,
  refusal,
  watch,
} from './referee';
import type { Rulebook, BaseTable } from './rulebook';
import { readRules } from './setup';
import type { GameTypes, ViewFor } from './types';

/** Turns a game's in-place, trusting rules into a pure `Game` that validates all it is handed. */
export function createGame<
  T extends GameTypes,
  S extends BaseTable<T>,
  Stored extends BaseTable<T> & T['state'],
>(rulebook: Rulebook<T, S, Stored>): Game<T> {
  const schemas = rulebook.storage.schemas();
  const book = withDefaults(rulebook, schemas);
  const gate = createGate(book, schemas);
  const readOwnRules = (rules: unknown): T['rules'] =>
    readRules(schemas.rules, book.defaultRules, rules);
  const peek = (state: unknown): S => gate.peek(gate.admitState(state));

  const game: Game<T> = {
    id: book.id,
    name: book.name,
    players: Object.freeze([...book.players]),
    defaultRules: deepFreeze(book.defaultRules),

    setup: (options) =>
      gate.issueState(
        book.storage.close(book.dealing.deal(book.dealing.readSetup(options, readOwnRules))),
      ),

    shuffle: (random) => book.dealing.shuffle(readRandom(random)),

    reducer(given, value) {
      const state = gate.admitState(given);
      const action = readAction(book, value);
      const { forfeits } = state as Marks;
      if (!forfeits) {
        return gate.advance(state, (table) => {
          book.play.apply(table, checkLegal(book, table, action));
        });
      }
      const table = book.storage.open(state);
      checkLegal(book, table, action);
      const { outcome } = playWith(gate.roster, table, forfeits, () => {
        book.play.apply(table, action);
      });
      const next = nextState(withoutForfeits(state), book.storage.close(table));
      return gate.issueState(withForfeits(next, forfeits, outcome));
    },

    // A seat that is given as `undefined` is a request's missing seat, and must not list everyone's cards.
    legalMoves: (state, ...seat: unknown[]) =>
      legalMoves(book, peek(state), seat.length > 0 ? readPlayer(book, seat[0]) : undefined),

    whyIllegal(stateOrView, value) {
      const view = isView(stateOrView) ? gate.admitView(stateOrView) : undefined;
      const table = view ? gate.standIn(view) : gate.open(stateOrView);
      let action: T['action'];
      try {
        action = readAction(book, value, view?.viewer);
      } catch (error) {
        return toRefusal(error as RulesError);
      }
      return refusal(book, table, action);
    },

    parseAction: (value, player) => readAction(book, value, readPlayer(book, player)),

    activePlayers: (state) => activePlayers(book, peek(state)),

    outcome: (state) => gate.admitState(state).outcome,

    view(given, viewer) {
      const state = gate.admitState(given);
      const { forfeits } = state as Marks;
      const seat = readViewer(book, viewer);
      const view = gate.issueView(gate.peek(state), seat, forfeits);
      return view as ViewFor<T, typeof viewer>;
    },

    events(given, value, viewer) {
      const state = gate.admitState(given);
      const table = book.storage.open(state);
      const witness = readViewer(book, viewer);
      const action = checkLegal(book, table, readAction(book, value));
      const events = watch(book, table, action, witness);
      return (state as Marks).forfeits
        ? endingWith(events, game.outcome(game.reducer(state, action)))
        : events;
    },

    preview(given, value) {
      const view = gate.admitView(given);
      const table = gate.standIn(view);
      return book.sight.preview(
        table,
        checkLegal(book, table, readAction(book, value, view.viewer)),
      );
    },

    sample(given, random) {
      const view = gate.admitView(given);
      if (view.outcome) throwRefusal(gameOver());
      const state = book.storage.close(book.sight.sample(view, readRandom(random)));
      return gate.issueState(view.forfeits ? withForfeits(state, view.forfeits, null) : state);
    },

    parseState: (value) => gate.admitState(value),

    actionKey: (action) => book.words.actionKey(readAction(book, action)),

    describeAction: (view, action) =>
      book.words.describeAction(gate.standIn(gate.admitView(view)), readAction(book, action)),

    describeEvent: (event) =>
      describeForfeitEvent(book, event) ??
      book.words.describeEvent(schemas.readEvent(event) as T['event']),

    describeOutcome: (outcome) =>
      describeForfeitOutcome(book, outcome) ??
      book.words.describeOutcome(readOption(schemas.outcome, outcome, 'outcome')),
  };
  const internals: Internals<T, S, Stored> = { game, book, gate, readRules: readOwnRules };
  return Object.freeze(Object.assign(game, { [internalsKey]: internals }));
}
