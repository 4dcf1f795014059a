import { createRandom, type Random, randomKey } from '../cards/random';
import { hasCode } from '../core/details';
import type { Engine } from '../core/engine/engine';
import type { GameAction, GameTypes } from '../core/types';
import { planOf } from '../define/definition/plan';
import { secretRandom } from '../define/secret-random';
import { resultOf } from '../match/forfeit';
import { startMatch } from '../match/match';
import { afterActions } from '../match/settle';
import type { Forfeit, Match } from '../match/types';
import { beginHistory, type Ending, extendHistory, type History } from './history';

/** A match as a room keeps it. */
export interface Play extends Ending {
  /** A play that began from a raw state has none. */
  readonly history: History | null;
}

export function playOfMatch(match: Match): Play {
  const { state, deck, actions, forfeits = [], heirs = [] } = match;
  const history = beginHistory(deck, actions);
  return { state, actionCount: actions.length, forfeits, heirs, history };
}

export function playOfState({ game }: Engine, given: unknown): Play {
  const state = game.parseState(given);
  const { actionCount, forfeits = [], outcome } = game.view(state, 'spectator');
  return { state, actionCount, forfeits, heirs: outcome?.winners ?? [], history: null };
}

export function playersToAct(engine: Engine, play: Play): readonly string[] {
  // A game written by hand may still list players after forfeits have ended its match.
  const isCutShort = play.forfeits.length > 0 && resultOf(engine, play);
  return isCutShort ? [] : engine.game.activePlayers(play.state);
}

export function withAction(engine: Engine, play: Play, action: GameAction): Play {
  const { forfeits, history } = play;
  const { state, heirs } =
    forfeits.length > 0
      ? afterActions(engine, play.state, forfeits, [action])
      : { state: engine.game.reducer(play.state, action), heirs: play.heirs };
  const actionCount = play.actionCount + 1;
  return {
    state,
    actionCount,
    forfeits,
    heirs,
    history: history && extendHistory(history, action),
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

export function dealPlay(
  { game, internals }: Engine,
  rules: GameTypes['rules'],
  random: Random,
): Play {
  let isKeyed = planOf(internals) !== undefined;
  for (let tries = 1; ; tries++) {
    try {
      const key = isKeyed && { shuffleKey: randomKey(random) };
      const match = startMatch(game, { deck: game.shuffle(random), rules, ...key });
      if (isKeyed || match.shuffleKey === undefined) return playOfMatch(match);
      // Only its deal shows that a game is a spread or wrapped copy of a defined one.
      isKeyed = true;
    } catch (error) {
      if (!hasCode(error, 'invalid-deck') || tries >= mostDecks) throw error;
    }
  }
}
