import type { Random } from '../cards/random';
import type { Engine, Position } from '../core/engine/engine';
import type { GameTypes, ScoredOutcome } from '../core/types';
import { needAdvisor } from './advisor';
import { type Bot, defineBot, withShortcut } from './bot';
import { playOutBy, type Policy } from './policy';
import { randomBot } from './simple-bots';

/**
 * What came of playing a round out.
 *
 * @category Search
 */
export interface RoundResult<T extends GameTypes = GameTypes> {
  /** How the game ended, or `null` if it goes on with another round. */
  readonly outcome: T['outcome'] | null;
  /**
   * What each player scored in the whole round, with what they had scored in it before the playout.
   * In a game that keeps no totals, these are the outcome's scores, or else 0.
   */
  readonly scores: Readonly<Record<T['player'], number>>;
  /** Each player's total in the game so far. */
  readonly totals: Readonly<Record<T['player'], number>>;
}

type Scores = Readonly<Record<string, number>>;

/** What a defined game's positions and views say of its rounds. Any other game is one round. */
interface Rounds {
  readonly roundsPlayed?: number;
  readonly totals?: Scores;
  readonly roundScores?: Scores;
}

/** Plays on in place until the round ends. The position can then be played further. */
export function playRound<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  random: Random,
  policy: Policy<T>,
  isImagined: boolean,
): RoundResult<T> {
  const rounds = (): Rounds =>
    (engine.internals ? position : engine.view(position, 'spectator')) as Rounds;
  const byPlayer = (scoreOf: (player: string) => number): Scores =>
    Object.fromEntries(engine.game.players.map((player) => [player, scoreOf(player)]));
  /** The totals of the rounds that are over. The deal of the next may already have scored. */
  const settled = ({ totals, roundScores }: Rounds): Scores =>
    byPlayer((player) => (totals?.[player] ?? 0) - (roundScores?.[player] ?? 0));

  const [round, before] = [rounds().roundsPlayed, settled(rounds())];
  const hasEnded = (): boolean => rounds().roundsPlayed !== round;
  playOutBy(engine, position, random, asBot(engine, policy, isImagined), isImagined, hasEnded);

  const { outcome } = position;
  const now = rounds();
  const keepsTotals = Boolean(now.roundsPlayed) || now.roundScores !== undefined;
  const ending: Pick<ScoredOutcome, 'winners' | 'scores'> | null = outcome;
  const kept = keepsTotals ? now.totals : ending?.scores;
  const totals = byPlayer((player) => kept?.[player] ?? 0);
  const after = hasEnded() ? settled(now) : totals;
  const scores = byPlayer((player) => (after[player] as number) - (before[player] as number));
  return { outcome, scores, totals };
}

/** A named policy's own playout drops memories and checks, which a game that goes on still needs. */
function asBot<T extends GameTypes>(
  engine: Engine<T>,
  policy: Policy<T>,
  isImagined: boolean,
): Bot<T> {
  if (policy !== 'heuristic') return policy === 'random' ? randomBot(engine.game) : policy;
  const advisor = needAdvisor(engine);
  const shortcut = isImagined ? advisor.favouriteMove : advisor.fairMove;
  return withShortcut(engine, defineBot(engine, advisor.choose), shortcut);
}
