import { createRandom, type Random } from '../cards/random';
import { mostActions } from '../core/limits';
import { rulesToSave } from '../core/past-rules';
import { isRefusal } from '../core/referee';
import { shuffleKeyOf } from '../core/setup';
import type { GameTypes, GameAction, GameState, Setup } from '../core/types';
import { writeSave } from '../match/save';
import { type Breach, breachFrom, wordsOf } from './breach';
import type { Driver } from './drivers';
import type { LawId } from './law-ids';
import type { Subject } from './subject';
import { difference } from './values';

/** A game as it was played. `actions[i]` leads from `states[i]` to `states[i + 1]`. */
export interface Played {
  readonly setup: Setup<GameTypes>;
  readonly states: readonly GameState[];
  readonly actions: readonly GameAction[];
  /** What stopped it short. */
  readonly breach: Breach | undefined;
}

/** A game written by hand states no limit, so it gets the default of a defined one. */
export function longestGameOf({ internals }: Subject): number {
  return internals ? mostActions : 10_000;
}

/** Once a game has cost this much, a quick playout tells whether it is worth going on. */
const suspiciousCost = 1000;

/** Plays until the game ends, breaks, or the driver stops. It prices the meter as it goes. */
export function play(subject: Subject, setup: Setup<GameTypes>, driver: Driver): Played {
  const { game, engine, meter } = subject;
  const longest = longestGameOf(subject);
  const states: GameState[] = [];
  const actions: GameAction[] = [];
  let action: GameAction | undefined;
  const broken = (law: LawId, fault: string): Breach => ({
    law,
    fault,
    action,
    index: actions.length,
  });

  function playOn(): Breach | undefined {
    let state = game.setup(setup);
    let totalPrice = 0;
    let isProbed = !engine.internals;
    for (states.push(state); !game.outcome(state); states.push(state)) {
      if (actions.length === longest) {
        return broken('game-ends', `the game has not ended after ${longest} actions`);
      }
      const moves = game.legalMoves(state);
      if (moves.length === 0) return broken('someone-can-move', 'nobody has a move, yet it is on');
      const before = JSON.stringify(state);
      totalPrice += 0.7 + moves.length / 25 + before.length / 2000;
      meter.price = totalPrice / states.length;
      if (!isProbed && totalPrice > suspiciousCost) {
        isProbed = true;
        const endless = endlessFrom(subject, state, createRandom('probe'));
        if (endless) return { ...endless, index: actions.length };
      }
      action = driver(moves, state, actions.length);
      if (!action) break;
      const next = game.reducer(state, action);
      // Checked here, since such a reducer spoils the record that the other laws read.
      const change = !engine.internals && difference('state', state, JSON.parse(before));
      if (change) return broken('arguments-are-untouched', `reducer changes its state: ${change}`);
      actions.push(action);
      [state, action] = [next, undefined];
    }
    return undefined;
  }

  let breach: Breach | undefined;
  try {
    breach = playOn();
  } catch (error) {
    breach =
      action && isRefusal(error)
        ? broken('legal-means-listed', `reducer refuses a listed move: ${wordsOf(error)}`)
        : breachFrom(error, actions.length, action);
  }
  return {
    setup: { ...setup, ...(states[0] && shuffleKeyOf(states[0])) },
    states,
    actions,
    breach,
  };
}

/** The breach, if random play from a state of a game that the library made does not end. */
export function endlessFrom(
  { engine }: Subject,
  state: GameState,
  random: Random,
): Breach | undefined {
  try {
    engine.playOut(engine.open(state), random);
    return undefined;
  } catch (error) {
    const breach = breachFrom(error, 0);
    return breach.law === 'game-ends' ? breach : undefined;
  }
}

/** The save of a game's first actions. `saveMatch` would replay them, which a broken game may not survive. */
export function saveOf({ game }: Subject, { setup, actions }: Played, count: number): string {
  const rules = rulesToSave(game.defaultRules, setup.rules);
  return writeSave(game.id, { ...setup, rules }, { actions: actions.slice(0, count) });
}
