import { freeze } from 'immer';
import { type CardReader, readCard } from '../cards/checked';
import { readDeck } from '../cards/deck';
import { engineOf } from '../core/engine';
import type { Game } from '../core/game';
import type { Setup } from '../core/read-setup';
import { checkLegal, readAction } from '../core/referee';
import type { GameTypes } from '../core/types';
import { fail, recoded } from '../errors/rules-error';
import { guarded, isRecord, reject } from '../errors/untrusted';
import type { Match } from './match';

/** Matches that the library made and froze. Any other must prove itself by a replay. */
const issued = /* @__PURE__ */ new WeakSet();

export function issueMatch<T extends GameTypes>(match: Match<T>): Match<T> {
  issued.add(freeze(match, true));
  return match;
}

export function openingOf<T extends GameTypes>(game: Game<T>, match: Match<T>): Setup<T> {
  return { deck: match.deck, rules: engineOf(game).gate.admitState(match.state).rules };
}

/**
 * The match that a caller's list of actions leads to. Its errors name the action, counting from 1.
 * A huge list costs little, since the first action after the end stops it.
 */
export function replay<T extends GameTypes>(
  game: Game<T>,
  { deck, rules }: Setup<T>,
  given: unknown,
  cardReader: CardReader = readCard,
): Match<T> {
  const { book, gate } = engineOf(game);
  if (!Array.isArray(given)) reject('invalid-state', 'actions', 'a list', given);
  const table = book.deal(deck, rules);
  const actions: T['action'][] = [];
  for (let index = 0; index < given.length; index++) {
    recoded('invalid-state', `action ${index + 1}: `, () => {
      const action = readAction(book, given[index], undefined, cardReader);
      checkLegal(book, table, action);
      book.apply(table, action);
      actions.push(action);
    });
  }
  return issueMatch({ deck, actions, state: gate.issueState(table) });
}

/** A valid, deeply frozen match of this game, equal to `value`. */
export function admitMatch<T extends GameTypes>(game: Game<T>, value: unknown): Match<T> {
  const { gate } = engineOf(game);
  return guarded('invalid-state', 'match', () => {
    if (!isRecord(value) || !('actions' in value)) {
      reject('invalid-state', 'match', 'an object with a deck, actions and a state', value);
    }
    const state = gate.admitState(value.state);
    if (issued.has(value)) return value as unknown as Match<T>;
    const replayed = recoded('invalid-state', 'match: ', () =>
      replay(game, { deck: readDeck(value.deck, readCard), rules: state.rules }, value.actions),
    );
    if (JSON.stringify(replayed.state) !== JSON.stringify(state)) {
      fail('invalid-state', 'match.state is not where match.deck and match.actions lead');
    }
    return issueMatch({ ...replayed, state });
  });
}
