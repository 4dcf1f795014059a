import type { Engine } from '../../core/engine/engine';
import { teamOf, teamsOf } from '../../core/engine/teams';
import type { GameTypes } from '../../core/types';
import { aimsForScore, leadIn, type Standing } from '../utility';
import type { Aim } from './aim';
import type { Rounds, Trial } from './trial';

// What moves are compared by. A utility alone is often a poor guide: a win is far off and seldom
// turns on one move, and a round's score is blind to the end of the game.

/** How the games in one world are judged. All its moves must be judged alike. */
export interface Terms<T extends GameTypes> {
  /** Whether the totals after this deal say enough, so that no more need be played. */
  readonly isDealEnough: boolean;
  meritOf(trial: Trial<T>, worth: number): number;
}

export interface Judge<T extends GameTypes> {
  /** The terms for a new world, from the games so far. */
  terms(): Terms<T>;
  note(trial: Trial<T>): void;
}

/** A point of score counts so little that only a tie lets it decide. */
const tieBreak = 1e-9;
/** What a point still counts for, once the game is won or lost. */
const afterTheEnd = 0.05;
/** How much the margin counts beside a win. It is under 1, so that any win beats any loss. */
const marginWeight = 0.5;
/** So many finished games must have gone to the highest score, before a lead is taken for a sign of a win. */
const gamesForTrust = 3;

export function judgeFor<T extends GameTypes>(
  engine: Engine<T>,
  view: T['view'],
  player: T['player'],
  { ownUtility }: Aim<T>,
): Judge<T> {
  const plain: Terms<T> = {
    isDealEnough: false,
    meritOf: ({ standing }, worth) => worth + tieBreak * (standing.scores?.[player] ?? 0),
  };
  if (!ownUtility && !aimsForScore(engine)) return judgeOfWins(engine, player, plain);
  const terms = (!ownUtility && termsOfScores(engine, view as Rounds, player)) || plain;
  return { terms: () => terms, note: () => undefined };
}

/** After the first round, to win or lose the game outweighs any score that the round could bring. */
function termsOfScores<T extends GameTypes>(
  engine: Engine<T>,
  { roundsPlayed, totals = {} }: Rounds,
  player: T['player'],
): Terms<T> | undefined {
  const rivals = teamsOf(engine).length - 1;
  if (!roundsPlayed || rivals === 0) return undefined;
  const lead = leadIn(engine, player)({ winners: [], scores: totals });
  const stake = Math.max(1, ...Object.values(totals).map(Math.abs));
  const [won, lost] = [Math.max(0, lead) + stake, Math.min(0, lead) - stake / rivals];
  return {
    isDealEnough: false,
    meritOf({ standing: { winners } }, worth) {
      if (winners.length === 0) return worth;
      const result = winners.includes(player) ? Math.max(won, worth) : Math.min(lost, worth);
      return result + afterTheEnd * worth;
    },
  };
}

/** Where the highest score wins, a lead is a sign of a win, in a finished game or an unfinished one. */
function judgeOfWins<T extends GameTypes>(
  engine: Engine<T>,
  player: T['player'],
  plain: Terms<T>,
): Judge<T> {
  const leadOf = leadIn(engine, player);
  let [finished, leads, isByScore] = [0, 0, true];
  return {
    note({ outcome, standing }) {
      const { winners, scores } = standing;
      if (!outcome || !scores || winners.length === 0) return;
      const highest = Math.max(...Object.values(scores));
      const isHighest = (each: string): boolean => scores[each] === highest;
      isByScore &&= winners.every((winner) => teamOf(engine, winner).some(isHighest));
      finished++;
      leads += Math.abs(leadOf(standing));
    },
    terms() {
      if (!isByScore || finished < gamesForTrust || leads === 0) return plain;
      const usualLead = leads / finished;
      const chanceAt = (standing: Standing): number =>
        1 / (1 + Math.exp(-leadOf(standing) / usualLead));
      return {
        isDealEnough: true,
        meritOf({ outcome, standing, afterDeal }, worth) {
          const chance = chanceAt(afterDeal ?? standing);
          return (outcome && !afterDeal ? worth : chance) + marginWeight * (chance - 0.5);
        },
      };
    },
  };
}
