import { createRandom } from '../../cards/random';
import type { Internals } from '../internals';
import { activePlayers, readAction, refusal, watch } from '../referee';
import type { BaseTable } from '../rulebook';
import type { GameTypes } from '../types';
import type { Engine } from './engine';

/** The fast path: an unchanged game's rulebook, run on one table with no state in between. */
export function directEngine<T extends GameTypes>(
  internals: Internals<T>,
): Engine<T, BaseTable<T>> {
  const { game, book, gate } = internals;
  return {
    game,
    internals,

    readRules: internals.readRules,
    readSetup: (options) => book.dealing.readSetup(options, internals.readRules),
    readAction: (value, actor, cardReader) => readAction(book, value, actor, cardReader),
    admitState: gate.admitState,
    admitView: gate.admitView,
    rulesOf: (state) => gate.admitState(state).rules,

    seededSetup: (seed, rules) => ({
      deck: book.dealing.shuffle(createRandom(seed), rules),
      rules,
    }),
    deal: book.dealing.deal,
    open: gate.open,
    sample: book.sight.sample,
    copy: book.storage.copy,
    close: (table) => gate.issueState(book.storage.close(table)),

    activePlayers: (table) => activePlayers(book, table),
    moves: book.play.moves,
    view: gate.issueView,
    attempt(table, action) {
      const refused = refusal(book, table, action);
      if (!refused) book.play.apply(table, action);
      return refused;
    },
    apply: book.play.apply,
    watch: (table, action, viewer) => watch(book, table, action, viewer),
    isOut: gate.roster.isOut,
    absentMove: (table, player) =>
      book.play.absentMove?.(table, player) ?? (book.play.moves(table, player)[0] as T['action']),
    playOut: book.play.playOut,
  };
}
