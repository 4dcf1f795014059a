import { createRandom, type Random, randomKey } from '../cards/random';
import { hasCode } from '../core/details';
import type { Engine } from '../core/engine/engine';
import { shuffleKeyOf } from '../core/setup';
import type { GameAction, GameEvent, GameState, GameTypes } from '../core/types';
import { secretRandom } from '../define/secret-random';
import { fail } from '../input/rules-error';
import { guarded } from '../input/untrusted';
import { admitMatch } from '../match/admit';
import { matchLog, startMatch } from '../match/match';
import { afterActions } from '../match/settle';
import type { Forfeit, Match } from '../match/types';

/**
 * A match as a room keeps it. Its actions are one text, which grows at no cost and is read only for a
 * log or an undo. So a request costs the same however long the match is, even in a room from JSON.
 */
export interface Play {
  readonly state: GameState;
  readonly actionCount: number;
  readonly forfeits: readonly Forfeit[];
  readonly heirs: readonly string[];
  /** A play that began from a raw state has none. */
  readonly history: History | null;
}

interface History {
  readonly deck: Match['deck'];
  /** Each action's JSON, after a comma. */
  readonly actions: string;
  /** The length of that text, by which a cut shows at once. */
  readonly length: number;
}

const matches = /* @__PURE__ */ new WeakMap<Play, Match>();

function historyOf(deck: Match['deck'], earlier: string, added: readonly GameAction[]): History {
  const actions = earlier + added.map((action) => `,${JSON.stringify(action)}`).join('');
  return { deck, actions, length: actions.length };
}

export function playOfMatch(match: Match): Play {
  const { state, deck, actions, forfeits = [], heirs = [] } = match;
  const history = historyOf(deck, '', actions);
  const play = { state, actionCount: actions.length, forfeits, heirs, history };
  matches.set(play, match);
  return play;
}

export function playOfState({ game }: Engine, given: unknown): Play {
  const state = game.parseState(given);
  const { actionCount, forfeits = [], outcome } = game.view(state, 'spectator');
  return { state, actionCount, forfeits, heirs: outcome?.winners ?? [], history: null };
}

/** The whole match, proved by a replay. */
export function matchOf(engine: Engine, play: Play): Match | null {
  const { state, forfeits, heirs, history } = play;
  if (!history) return null;
  const match =
    matches.get(play) ??
    admitMatch(engine, {
      deck: history.deck,
      ...shuffleKeyOf(state),
      actions: guarded('invalid-state', "the room's history", (): unknown =>
        JSON.parse(`[${history.actions.slice(1)}]`),
      ),
      state,
      forfeits,
      heirs: heirs.length > 0 ? heirs : undefined,
    });
  if (match.actions.length !== play.actionCount)
    fail('invalid-state', "the room's history does not have its count of actions");
  matches.set(play, match);
  return match;
}

export function logOf(engine: Engine, play: Play, viewer: string): GameEvent[] {
  const match = matchOf(engine, play);
  return match ? matchLog(engine.game, match, viewer).flat() : [];
}

export function withAction(engine: Engine, play: Play, action: GameAction): Play {
  const { state, forfeits, history } = play;
  return {
    ...play,
    ...(forfeits.length > 0
      ? afterActions(engine, state, forfeits, [action])
      : { state: engine.game.reducer(state, action) }),
    actionCount: play.actionCount + 1,
    history: history && historyOf(history.deck, history.actions, [action]),
  };
}

export function withForfeit(engine: Engine, play: Play, forfeit: Forfeit): Play {
  const forfeits = [...play.forfeits, forfeit];
  return { ...play, ...afterActions(engine, play.state, forfeits, []), forfeits };
}

/** All of a room's luck follows from its secret, which keeps it pure. No draw tells anything of another. */
export function luckOf(secret: string, purpose: string, count: number): Random {
  return secretRandom(`${purpose}/${secret}`, count);
}

/** A quicker stream, for the many draws of a bot. */
export function quickLuckOf(secret: string, count: number): Random {
  return createRandom(randomKey(luckOf(secret, 'bot', count)));
}

/** How many decks are tried for a game whose rules refuse some. */
const mostDecks = 10_000;

export function dealPlay({ game }: Engine, rules: GameTypes['rules'], random: Random): Play {
  const isKeyed = startMatch(game, { seed: 0, rules }).shuffleKey !== undefined;
  for (let tries = 1; ; tries++) {
    try {
      const key = isKeyed && { shuffleKey: randomKey(random) };
      return playOfMatch(startMatch(game, { deck: game.shuffle(random), rules, ...key }));
    } catch (error) {
      if (!hasCode(error, 'invalid-deck') || tries === mostDecks) throw error;
    }
  }
}
