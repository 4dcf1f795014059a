import { type AnyCard, isJoker } from '../../cards/card';
import { type CardReader, readCard } from '../../cards/checked';
import { longestDeck, readCards } from '../../cards/deck';
import { createRandom, randomIndex } from '../../cards/random';
import { fail, isRulesError, toRefusal } from '../../input/rules-error';
import { readSettings } from '../../input/settings';
import { type Fields, guarded, isRecord, reject, show } from '../../input/untrusted';
import type { Game } from '../game';
import { mostActions } from '../limits';
import { ruleNames } from '../past-rules';
import { checkActor, isRefusal, readActor } from '../referee';
import { readDeal, readShuffleKey, secretOptions, setupOptions, shuffleKeyOf } from '../setup';
import type { GameTypes, PastShuffles } from '../types';
import type { Engine, Position } from './engine';

interface StatePosition<T extends GameTypes> extends Position<T> {
  state: T['state'];
  outcome: T['outcome'] | null;
  /** Actions since the state was opened. */
  taken: number;
}

/** Plays a game written by hand, such as a spread or wrapped one, through its own members alone. */
export function engineThroughMembers<T extends GameTypes>(
  game: Game<T>,
): Engine<T, StatePosition<T>> {
  const positionAt = (state: T['state']): StatePosition<T> => ({
    state,
    outcome: game.outcome(state),
    taken: 0,
  });

  const readOwnRules = (rules: unknown): Fields => ({
    ...readSettings('rules', ruleNames(game.defaultRules, rules), rules),
  });

  let dealsJokers: boolean | undefined;
  const hasJokers = (): boolean => (dealsJokers ??= game.shuffle(createRandom(0)).some(isJoker));

  function apply(position: StatePosition<T>, action: T['action']): void {
    if (position.taken === mostActions) {
      fail('invalid-options', `${show(game.id)} has not ended after ${mostActions} actions`);
    }
    position.state = game.reducer(position.state, action);
    position.outcome = game.outcome(position.state);
    position.taken++;
  }

  function activePlayers({ state, outcome }: StatePosition<T>): readonly T['player'][] {
    const active = game.activePlayers(state);
    return outcome || active.length > 0 ? active : stuck('nobody is active');
  }

  function moves({ state }: StatePosition<T>, player: T['player']): readonly T['action'][] {
    const listed = game.legalMoves(state, player);
    return listed.length > 0 ? listed : stuck(`the active player ${player} has no move`);
  }

  function stuck(fault: string): never {
    return fail('invalid-options', `${show(game.id)} is not over, yet ${fault}`);
  }

  return {
    game,
    internals: undefined,

    readRules: (rules) => ({ ...game.defaultRules, ...readOwnRules(rules) }),
    readSetup(options) {
      const given = readSettings('options', [...setupOptions, ...secretOptions], options);
      // The game's `setup` fills in the rest of the rules.
      const rules = readOwnRules(given.rules);
      const readDeck = (deck: unknown): AnyCard[] =>
        guarded('invalid-deck', 'deck', () =>
          readCards(deck, 'invalid-deck', 'deck', readCard, longestDeck, true),
        );
      const deck = readDeal(given, (random) => [...game.shuffle(random)], readDeck);
      // A wrapped game must not lose its secret key by being handed a deck.
      const isUnseeded = given.seed === undefined && given.deck === undefined;
      const wantsKey =
        given.shuffleKey !== undefined ||
        (isUnseeded && 'shuffleKey' in shuffleKeyOf(game.setup({ deck, rules })));
      // The game's `setup` checks these.
      const pastShuffles = given.pastShuffles as PastShuffles | undefined;
      return {
        deck,
        rules,
        ...(wantsKey && { shuffleKey: readShuffleKey(given) }),
        ...(pastShuffles !== undefined && { pastShuffles }),
      };
    },
    readAction(value, actor, cardReader) {
      const player = readActor(game.players, value);
      const parse = (each: unknown): T['action'] => game.parseAction(each, player);
      return checkActor(parseLoosely(parse, value, cardReader, hasJokers), actor);
    },
    admitState: (value) => game.parseState(value),
    admitView(value) {
      if (guarded('invalid-state', 'view', () => looksLikeView(value))) return value as T['view'];
      return reject('invalid-state', 'view', 'what view(state, viewer) gives', value);
    },
    rulesOf: (state) => game.view(state, 'spectator').rules,

    seededSetup: (seed, rules) => ({ deck: [...game.shuffle(createRandom(seed))], rules }),
    deal: (setup) => positionAt(game.setup(setup)),
    open: (state) => positionAt(game.parseState(state)),
    sample: (view, random) => positionAt(game.sample(view, random)),
    copy: (position) => ({ ...position }),
    close: (position) => position.state,

    activePlayers,
    moves,
    view({ state }, viewer) {
      const view = game.view(state, viewer);
      if (view.legalMoves.length === 0) return view;
      // Where a view lists more moves than `legalMoves` does, bots keep to the fewer.
      const legalMoves = game.legalMoves(state, viewer);
      return legalMoves.length < view.legalMoves.length ? { ...view, legalMoves } : view;
    },
    attempt(position, action) {
      try {
        apply(position, action);
        return null;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return toRefusal(error);
      }
    },
    apply,
    watch(position, action, viewer) {
      const events = game.events(position.state, action, viewer);
      apply(position, action);
      return events;
    },
    isOut: () => false,
    absentMove: (position, player) => moves(position, player)[0] as T['action'],
    playOut(position, random) {
      while (!position.outcome) {
        const listed = moves(position, activePlayers(position)[0] as T['player']);
        apply(position, listed[randomIndex(listed.length, random)] as T['action']);
      }
      return position.outcome;
    },
  };
}

function looksLikeView(value: unknown): boolean {
  return isRecord(value) && [value.activePlayers, value.legalMoves].every(Array.isArray);
}

/** `parseAction` takes exact spellings only, so a save's action gets a second try, respelt. */
function parseLoosely<Action>(
  parse: (value: unknown) => Action,
  value: unknown,
  cardReader: CardReader | undefined,
  hasJokers: () => boolean,
): Action {
  try {
    return parse(value);
  } catch (error) {
    if (!cardReader || !isRulesError(error)) throw error;
    const respell = (field: unknown): unknown => {
      try {
        if (Array.isArray(field)) return field.map(respell);
        return cardReader(field, error.code, 'card', hasJokers());
      } catch {
        return field;
      }
    };
    const fields = Object.entries(value as Fields).map(([name, field]) => [name, respell(field)]);
    return parse(Object.fromEntries(fields));
  }
}
