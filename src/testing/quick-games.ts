import { advisorFor } from '../bots/advisor';
import type { Random } from '../cards/random';
import type { Position } from '../core/engine/engine';
import type { BaseTable } from '../core/rulebook';
import type { GameTypes, GameAction, Setup } from '../core/types';
import { planOf } from '../define/definition/plan';
import type { DefinedPosition } from '../define/position';
import { displayAt } from '../define/presentation';
import { makeStrict } from './audit';
import { type Breach, breachFrom } from './breach';
import { scriptedDriver } from './drivers';
import { patience, pickByType } from './picking';
import { longestGameOf, play, type Played } from './play';
import type { Subject } from './subject';
import { pick } from './values';

// A quick game runs on one table, and keeps no state, view or memory. No law watches it, so it
// finds only what throws: a crash, or a misuse of the table.

export interface QuickGame {
  readonly actions: readonly GameAction[];
  readonly ending: string | undefined;
  /** What stopped it short. */
  readonly breach: Breach | undefined;
  /** The work that it took, in actions of a small game. */
  readonly cost: number;
}

type AnyPosition = Position<GameTypes>;
type Chooser = (moves: readonly GameAction[], position: AnyPosition) => GameAction;

/** The facts are dear to work out, so they are asked for at the end, and this often before it. */
const factsChance = 0.05;
/** What it costs to deal, to work out the facts, and to go through the members of a game written by hand. */
const prices = { deal: 10, facts: 10, byHand: 8 };

/** Plays a deal at random, by type of action or mostly by rules of thumb, as `turn` has it. */
export function playQuickly(
  subject: Subject,
  setup: Setup<GameTypes>,
  turn: number,
  random: Random,
): QuickGame {
  const { engine, given } = subject;
  const book = engine.internals?.book;
  const plan = planOf(engine.internals);
  const words = book?.words ?? given;
  // The library's own wording of a defined game's events is dear, and is not what is being checked.
  const describeEvent = plan
    ? (plan.author.describeEvent as ((event: object) => unknown) | undefined)
    : (event: GameTypes['event']) => words.describeEvent(event);
  const advisor = turn % 4 === 3 ? advisorFor(engine) : undefined;
  const actions: GameAction[] = [];
  let action: GameAction | undefined;
  let cost = prices.deal;

  const choose: Chooser = (moves, position) => {
    if (turn % 2 === 0 || actions.length >= patience) return pick(moves, random);
    if (!advisor || random() < 0.1) return pickByType(moves, random);
    cost += 2 + moves.length / 2;
    return advisor.favouriteMove(position, (moves[0] as GameAction).player, random);
  };

  function askForFacts(position: AnyPosition): void {
    if (!plan || !(position.outcome ?? random() < factsChance)) return;
    cost += prices.facts;
    displayAt(plan, position as DefinedPosition, { viewer: pick(plan.viewers, random), hand: [] });
  }

  function playOn(): Pick<QuickGame, 'ending' | 'breach'> {
    const position = engine.deal(setup);
    if (plan) makeStrict(plan, (position as DefinedPosition).table);
    askForFacts(position);
    while (!position.outcome) {
      const active = engine.activePlayers(position);
      const moves = active.length > 0 ? engine.moves(position, pick(active, random)) : [];
      // Only a game written by hand gets this far, and the replay in earnest names its fault.
      if (moves.length === 0 || actions.length === longestGameOf(subject)) {
        throw new Error('play cannot go on');
      }
      cost += (book ? 1 : prices.byHand) + moves.length / 10;
      action = choose(moves, position);
      book?.words.describeAction(position as BaseTable<GameTypes>, action);
      if (!describeEvent) engine.apply(position, action);
      else for (const event of engine.watch(position, action, action.player)) describeEvent(event);
      actions.push(action);
      action = undefined;
      askForFacts(position);
    }
    words.describeOutcome(position.outcome);
    return { ending: position.outcome.reason, breach: undefined };
  }

  try {
    return { ...playOn(), actions, cost };
  } catch (error) {
    return { actions, cost, ending: undefined, breach: breachFrom(error, actions.length, action) };
  }
}

/** A quick game, played again with every state kept. A fault of its wording stands, though play passes it. */
export function inEarnest(
  subject: Subject,
  setup: Setup<GameTypes>,
  { actions, breach }: QuickGame,
): Played {
  const script = breach?.action ? [...actions, breach.action] : actions;
  const played = play(subject, setup, scriptedDriver(subject, script));
  return { ...played, breach: played.breach ?? breach };
}
