import { createRandom, type Random, readRandom } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import { engineOf } from '../core/engine/engine-of';
import { isForfeitOutcome } from '../core/forfeit/outcome';
import { deepFreeze } from '../core/freeze';
import type { Game } from '../core/game';
import { isView } from '../core/gate';
import { gameOver, readPlayer, readViewer } from '../core/referee';
import type { GameTypes, Viewer, ViewFor } from '../core/types';
import { throwRefusal } from '../input/rules-error';
import { oneOf, readOption } from '../input/schema';
import { readSettings } from '../input/settings';
import { imagine, needAdvisor } from './advisor';
import { noMove } from './bot';
import { playRound, type RoundResult } from './play-round';
import { playOutBy, type Policy, readPolicy } from './policy';

/**
 * A private game that changes in place, for a search of your own at the library's speed. It shares
 * nothing with its source, its clones or what it returns. No member uses `this`.
 *
 * It plays by the game's rules alone, as if nobody had forfeited.
 *
 * It serves any game, but one that was changed or written by hand runs at the speed of its reducer.
 *
 * A defined game's `rateMove` never meets a state's hidden cards: `heuristicMove`, and `playOut`
 * from a state, give it a stand-in table for each move. In an imagined world, `playOut` skips that
 * step for speed.
 *
 * @category Search
 */
export interface Simulator<T extends GameTypes = GameTypes> {
  /** Who may act now. */
  activePlayers(this: void): readonly T['player'][];
  /** Every legal action of a player, or of all active players. */
  legalMoves(this: void, player?: T['player']): readonly T['action'][];
  /** Takes an action. An illegal one throws as the reducer does, and changes nothing. */
  apply(this: void, action: T['action']): void;
  /** How the game ended, or `null` while it is on. */
  outcome(this: void): T['outcome'] | null;
  /** Another simulator, at the same position. */
  clone(this: void): Simulator<T>;
  /** What a viewer may know of the position. */
  view<V extends Viewer<T>>(this: void, viewer: V): ViewFor<T, V>;
  /** The position, as a deeply frozen state. */
  state(this: void): T['state'];
  /**
   * What `heuristicBot` would do in an active player's seat, breaking a tie by `random`. Without
   * that, the simulator seeds a stream from the view of the first player who has a tie, which is slower.
   */
  heuristicMove(this: void, player: T['player'], random?: Random): T['action'];
  /** Plays on to the end, by default with random moves. Clone first to keep the position. */
  playOut(this: void, random: Random, policy?: Policy<T>): T['outcome'];
  /**
   * Plays on to the end of the round, and says what was scored. The simulator is then at the next
   * round's deal, or at the end of the game. A game with no rounds is played to its end.
   */
  playOut(
    this: void,
    random: Random,
    policy: Policy<T> | undefined,
    options: {
      /** Where to stop. */
      readonly until: 'round-end';
    },
  ): RoundResult<T>;
}

/**
 * A simulator that starts at a state.
 *
 * @throws {@link standard-deck-rules!RulesError RulesError} `invalid-state`, or `invalid-options`
 * for a bad `game`.
 * @category Search
 */
export function createSimulator<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
): Simulator<T>;
/**
 * A simulator of one world that gives this view. The rivals' hands and commitments are guessed as
 * sensibly as the game's heuristic allows, where `sample` would place them uniformly.
 *
 * @example
 * ```ts
 * import { crisisIn4D as game } from 'standard-deck-rules';
 * import { createSimulator } from 'standard-deck-rules/bots';
 *
 * const view = game.view(game.setup(), 'jack');
 * const world = createSimulator(game, view, Math.random);
 * for (const action of view.legalMoves) {
 *   const trial = world.clone();
 *   trial.apply(action);
 *   console.log(game.actionKey(action), trial.playOut(Math.random, 'heuristic').winners);
 * }
 * ```
 * @throws {@link standard-deck-rules!RulesError RulesError} as the game's `sample` does.
 * @category Search
 */
export function createSimulator<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  random: Random,
): Simulator<T>;
export function createSimulator<T extends GameTypes>(
  game: Game<T>,
  source: unknown,
  random?: Random,
): Simulator<T> {
  const engine = engineOf(game);
  if (!isView(source)) return simulatorOfState(engine, source);
  const view = engine.admitView(source);
  if (view.outcome) throwRefusal(gameOver());
  return simulatorAt(engine, imagine(engine, view, readRandom(random)), true);
}

function simulatorOfState<T extends GameTypes>(engine: Engine<T>, source: unknown): Simulator<T> {
  const position = engine.open(source);
  const simulator = simulatorAt(engine, position, false);
  if (!isForfeitOutcome(position.outcome)) return simulator;
  // A position holds no forfeits, and nothing can change this one.
  const state = engine.admitState(source);
  const ended: Simulator<T> = {
    ...simulator,
    state: () => state,
    view: (viewer) => engine.game.view(state, viewer),
    clone: () => ended,
  };
  return ended;
}

function simulatorAt<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  isImagined: boolean,
): Simulator<T> {
  const { game } = engine;
  let ownStream: Random | undefined;

  function playOut(given: Random, wanted: unknown = 'random', options?: unknown): object {
    const [random, policy] = [readRandom(given), readPolicy(engine, wanted)];
    if (options !== undefined) {
      readOption(oneOf(['round-end']), readSettings('options', ['until'], options).until, 'until');
      return deepFreeze(playRound(engine, position, random, policy, isImagined));
    }
    playOutBy(engine, position, random, policy, isImagined);
    return deepFreeze(position.outcome as T['outcome']);
  }

  return {
    activePlayers: () => engine.activePlayers(position),

    legalMoves(...seat) {
      const player = seat[0] as T['player'];
      const active = engine.activePlayers(position);
      if (seat.length === 0) {
        return active.length === 1
          ? engine.moves(position, active[0] as T['player'])
          : active.flatMap((each) => engine.moves(position, each));
      }
      if (active.includes(player)) return engine.moves(position, player);
      readPlayer(game, player);
      return [];
    },

    apply(action) {
      const refusal = engine.attempt(position, engine.readAction(action));
      if (refusal) throwRefusal(refusal);
    },

    outcome: () => deepFreeze(position.outcome),

    clone: () => simulatorAt(engine, engine.copy(position), isImagined),

    view: (viewer) => engine.view(position, readViewer(game, viewer)) as ViewFor<T, typeof viewer>,

    state: () => engine.close(engine.copy(position)),

    heuristicMove(player, random) {
      const advisor = needAdvisor(engine);
      const active = engine.activePlayers(position);
      const ties: Random =
        random === undefined
          ? () => (ownStream ??= createRandom(JSON.stringify(engine.view(position, player))))()
          : readRandom(random);
      if (active.includes(player)) return advisor.fairMove(position, player, ties);
      readPlayer(game, player);
      return position.outcome ? throwRefusal(gameOver()) : noMove(player, active);
    },

    playOut: playOut as Simulator<T>['playOut'],
  };
}
