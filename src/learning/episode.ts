import { type Standing, usualUtility } from '../bots/utility';
import { createRandom } from '../cards/random';
import type { Engine } from '../core/engine/engine';
import { isMisuse } from '../core/misuse';
import type { AnyAction, Plan } from '../define/definition/plan';
import { memoryAt } from '../define/ledger/journal';
import { possibleDeck } from '../define/play';
import { beginPlayout, type DefinedPosition } from '../define/position';
import { movesGiven, playersToAct } from '../define/turns';
import type { Sight } from '../bots/learned/scene';
import type { Fields } from '../input/untrusted';
import type { Work } from './work';

// An episode is what one reward is for: a game, or a round of one that is played for score.

/** The game that is being learned. A variant has its original's plan, so play goes by the engine. */
export interface GameToLearn {
  readonly engine: Engine;
  readonly plan: Plan;
}

export function dealFor(
  { engine, plan }: GameToLearn,
  seed: string,
  rules: Fields,
): DefinedPosition {
  const deck = possibleDeck(plan, createRandom(seed), rules);
  return engine.deal({ deck, rules }) as DefinedPosition;
}

const isVariant = ({ engine }: GameToLearn): boolean =>
  engine.internals?.book.original !== undefined;

/** A player's moves. Those of a definition are as its author gave them, which spares checking them all. */
export function movesOffered(
  game: GameToLearn,
  position: DefinedPosition,
  player: string,
): readonly unknown[] {
  return isVariant(game)
    ? game.engine.moves(position, player)
    : movesGiven(game.plan, position, player);
}

export function sightOf(plan: Plan, position: DefinedPosition, player: string): Sight {
  const { ledger, table, rules, totals } = position;
  const memory = memoryAt(plan, ledger.audit(), player);
  const seat = plan.players.indexOf(player);
  return { seat, piles: ledger.piles, memory, data: table.data, rules, totals };
}

export interface Episode {
  /** What it was worth to each seat. */
  readonly rewards: readonly number[];
  /** Whether the game can go no further. */
  readonly isLast: boolean;
}

export function* playEpisode(
  game: GameToLearn,
  position: DefinedPosition,
  moveOf: (player: string) => AnyAction,
): Work<Episode> {
  const { engine, plan } = game;
  const round = position.roundsPlayed;
  const before = rewardsOf(game, { winners: [], scores: position.totals });
  let isEndless = false;
  // As in a playout, nothing is stored, so most checks of the author's work are left out.
  // A variant is asked about views, which need them.
  if (!isVariant(game)) beginPlayout(position);
  try {
    while (!position.outcome && (plan.aim === 'win' || position.roundsPlayed === round)) {
      engine.apply(position, moveOf(playersToAct(plan, position)[0] as string));
      if (position.actionCount % 8 === 0) yield;
    }
  } catch (error) {
    // A learner can go round for ever where a person would not, so this is no fault of the game.
    if (!isMisuse(error, 'endless')) throw error;
    isEndless = true;
  }
  const after = rewardsOf(game, position.outcome ?? { winners: [], scores: position.totals });
  return {
    rewards: after.map((reward, seat) => reward - (before[seat] as number)),
    isLast: isEndless || position.outcome !== null,
  };
}

/** Each seat's lead in score, or its side's share of the win. */
function rewardsOf({ engine, plan }: GameToLearn, standing: Standing): number[] {
  const utility = usualUtility(engine);
  const sides = plan.teams.filter(([player]) => standing.winners.includes(player as string));
  const sharers = plan.aim === 'win' ? Math.max(1, sides.length) : 1;
  return plan.players.map((player) => utility(standing, player) / sharers);
}
