import type { Engine } from '../core/engine/engine';
import { shuffleKeyOf } from '../core/setup';
import { finish, type Steps } from '../core/steps';
import type { GameAction, GameState } from '../core/types';
import { fail } from '../input/rules-error';
import { provingMatch } from '../match/admit';
import type { Forfeit, Match } from '../match/types';

/**
 * The deck and the actions. These are one text, which grows at no cost and is read only for a log or an
 * undo. So a request costs the same however long the match is, even in a room from JSON.
 */
export interface History {
  readonly deck: Match['deck'];
  /** Each action's JSON, after a comma. */
  readonly actions: string;
  /** The length of that text, by which a cut shows at once. */
  readonly length: number;
}

/** Where a history must lead. */
export interface Ending {
  readonly state: GameState;
  readonly actionCount: number;
  readonly forfeits: readonly Forfeit[];
  readonly heirs: readonly string[];
}

/** The decks of the histories that need no replay to be trusted. A room from JSON has a deck of its own. */
const proved = /* @__PURE__ */ new WeakSet<Match['deck']>();

const entryOf = (action: GameAction): string => `,${JSON.stringify(action)}`;

export function beginHistory(deck: Match['deck'], taken: readonly GameAction[]): History {
  const actions = taken.map(entryOf).join('');
  proved.add(deck);
  return { deck, actions, length: actions.length };
}

export function extendHistory({ deck, actions: earlier }: History, action: GameAction): History {
  const actions = earlier + entryOf(action);
  return { deck, actions, length: actions.length };
}

function actionsIn({ actions }: History): GameAction[] {
  try {
    return JSON.parse(`[${actions.slice(1)}]`) as GameAction[];
  } catch {
    // The parser's own error would quote the text, and so the cards.
    return fail('invalid-state', 'room.play.history.actions is not a list of actions in JSON');
  }
}

/** The valid match that a history spells. The first call for a room from JSON proves it by a replay. */
export function matchOf(engine: Engine, ending: Ending, history: History): Match {
  return finish(readingMatch(engine, ending, history));
}

export function* readingMatch(engine: Engine, ending: Ending, history: History): Steps<Match> {
  const { state, actionCount, forfeits, heirs } = ending;
  const match = {
    deck: history.deck,
    ...shuffleKeyOf(state),
    actions: actionsIn(history),
    state,
    ...(forfeits.length > 0 && { forfeits }),
    ...(heirs.length > 0 && { heirs }),
  };
  if (proved.has(history.deck)) return match;
  const admitted = yield* provingMatch(engine, match);
  if (admitted.actions.length !== actionCount) {
    fail('invalid-state', 'room.play.history does not have its count of actions');
  }
  proved.add(history.deck);
  return admitted;
}
