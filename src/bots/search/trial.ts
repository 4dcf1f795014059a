import { lazyRandom } from '../../cards/random';
import type { Engine, Position } from '../../core/engine/engine';
import { internalsKey } from '../../core/internals';
import { isMisuse } from '../../core/misuse';
import type { Stop } from '../../core/rulebook';
import type { GameTypes } from '../../core/types';
import { playOutBy, type Policy } from '../policy';
import type { Standing } from '../utility';
import { efforts } from './effort';
import { plainReplies } from './replies';

/** How far a simulated game is played. */
export interface Course<T extends GameTypes> {
  readonly policy: Policy<T>;
  /** To the end of the game, of the round, or of the first round after which the cards are shuffled. */
  readonly horizon: 'game' | 'round' | 'deal';
  /** It is cut short at this effort. */
  readonly mostEffort: number;
  /** The type of the plain reply that the next rival makes, if they can. */
  readonly reply?: string | undefined;
}

/** How a simulated game went. */
export interface Trial<T extends GameTypes> {
  /** `null` if it stopped before the end. */
  readonly outcome: T['outcome'] | null;
  readonly standing: Standing;
  /** How the game stood after its first deal, if it went on from there. */
  readonly afterDeal: Standing | undefined;
  readonly effort: number;
}

/** What the position of a defined game says of its rounds. Any other has none of these fields. */
export interface Rounds {
  readonly roundsPlayed?: number;
  readonly shuffleCount?: number;
  readonly totals?: Readonly<Record<string, number>>;
}

/** Takes an action and plays on, in place. */
export function runTrial<T extends GameTypes>(
  engine: Engine<T>,
  position: Position<T>,
  action: T['action'],
  { policy, horizon, mostEffort, reply }: Course<T>,
  seed: string,
): Trial<T> {
  const isDefined = engine.internals?.book.plan !== undefined;
  // A spread copy of one of ours is slower, since each action passes through the gate.
  const isByHand = !(internalsKey in engine.game);
  const rounds = (isDefined ? position : {}) as Rounds;
  let { roundsPlayed, shuffleCount } = rounds;
  let stream = lazyRandom(seed);
  let afterDeal: Standing | undefined;
  let effort = efforts.game;
  const standing = (): Standing => ({ winners: [], scores: { ...rounds.totals } });

  function isAtHorizon(): boolean {
    if (rounds.roundsPlayed === roundsPlayed) return false;
    if (rounds.shuffleCount !== shuffleCount && !position.outcome) afterDeal ??= standing();
    if (horizon === 'round' || (horizon === 'deal' && afterDeal)) return true;
    ({ roundsPlayed, shuffleCount } = rounds);
    // Games that parted in one round are played alike again in the next.
    stream = lazyRandom(`${seed}/${String(roundsPlayed)}`);
    return false;
  }
  const stop: Stop = (listed, rated, hasRecalled) => {
    effort += isByHand
      ? efforts.actionByHand
      : efforts.action + listed * efforts.listedMove + rated * efforts.ratedMove;
    if (hasRecalled) effort += efforts.recall;
    return isAtHorizon() || effort >= mostEffort;
  };
  try {
    engine.apply(position, action);
    const answer =
      reply && plainReplies(engine, position, action.player).find(({ type }) => type === reply);
    if (answer && !isAtHorizon()) engine.apply(position, answer);
    const isCounted = isDefined || mostEffort < Infinity;
    if (!isAtHorizon())
      playOutBy(engine, position, () => stream(), policy, true, isCounted ? stop : undefined);
  } catch (error) {
    // A policy can go round for ever where a person would not, so this is no fault of the game.
    if (!isMisuse(error, 'endless')) throw error;
  }
  const { outcome } = position;
  return { outcome, standing: outcome ?? standing(), afterDeal, effort };
}
