import { type Card, cardColor, cardRank, cardSuit, isFaceCard, suits } from '../../cards/card';
import type { Own } from '../../core/types';
import { byPlayer, type EscapeTable, obstacleOf, runnerOf } from './table';
import type {
  EscapeAttempt,
  EscapeCommitment,
  EscapeOutcome,
  EscapePlayer,
  EscapeRoundResult,
} from './types';

const faceCardWorth = 2;

export function worthOf(card: Card, obstacle: Card): number {
  if (cardColor(card) !== cardColor(obstacle)) return 0;
  if (isFaceCard(card)) return faceCardWorth;
  return cardSuit(card) === cardSuit(obstacle) ? cardRank(card) : cardRank(card) - 1;
}

/** What cards come to at an obstacle: for its player if their own, and against them if not. */
export function totalWorth(cards: readonly Card[], obstacle: Card): number {
  let total = 0;
  for (let index = 0; index < cards.length; index++)
    total += worthOf(cards[index] as Card, obstacle);
  return total;
}

export function ratingOf(obstacle: Card): number {
  return cardRank(obstacle);
}

export function marginOf(value: number, obstacle: Card): number {
  return value - ratingOf(obstacle);
}

export function isPassing(margin: number): boolean {
  return margin > 0;
}

export function passes(value: number, obstacle: Card): boolean {
  return isPassing(marginOf(value, obstacle));
}

/** How a player does with their cards, at their obstacle, against the opponent's. */
function attempt(mine: EscapeCommitment, obstacle: Card, theirs: EscapeCommitment): EscapeAttempt {
  const value = totalWorth(mine.own, obstacle) - totalWorth(theirs.against, obstacle);
  return { own: mine.own, against: mine.against, value, passed: passes(value, obstacle) };
}

export function scoreRound(
  table: EscapeTable,
  agentLaid: EscapeCommitment,
  scientistLaid: EscapeCommitment,
): EscapeRoundResult {
  const agentFaces = obstacleOf(table, 'agent');
  const scientistFaces = obstacleOf(table, 'scientist');
  const agent = attempt(agentLaid, agentFaces, scientistLaid);
  const scientist = attempt(scientistLaid, scientistFaces, agentLaid);
  const faster = fasterBy(
    marginOf(agent.value, agentFaces),
    marginOf(scientist.value, scientistFaces),
  );
  return { faster, players: { agent, scientist } };
}

/** Who is faster, by the margins. A passing one is above any that fails, which settles "one passes". */
export function fasterBy(agent: number, scientist: number): EscapePlayer | null {
  return isPassing(agent) || isPassing(scientist) ? greater(agent, scientist) : null;
}

/** Whose number is greater, if anyone's. */
export function greater(agent: number, scientist: number): EscapePlayer | null {
  if (agent === scientist) return null;
  return agent > scientist ? 'agent' : 'scientist';
}

/** The best sum of one suit in a hand. */
export function gearOf(hand: readonly Card[]): number {
  let best = 0;
  for (const suit of suits) {
    let sum = 0;
    for (const card of hand) if (cardSuit(card) === suit) sum += cardRank(card);
    best = Math.max(best, sum);
  }
  return best;
}

export const endings: readonly Own<EscapeOutcome>['reason'][] = [
  'lead',
  'gear',
  'dead-heat',
  'wounded-twice',
];

export function leader({ players: { agent, scientist } }: EscapeTable): EscapePlayer | null {
  return greater(agent.position, scientist.position);
}

/** The ending after all five rounds. */
export function raceOutcome(table: EscapeTable): EscapeOutcome {
  const ahead = leader(table);
  if (ahead) return { winners: [ahead], reason: 'lead' };
  return gearOutcome(byPlayer((player) => gearOf(runnerOf(table, player).hand)));
}

export function gearOutcome(gear: Readonly<Record<EscapePlayer, number>>): EscapeOutcome {
  const better = greater(gear.agent, gear.scientist);
  return better
    ? { winners: [better], reason: 'gear', gear }
    : { winners: [], reason: 'dead-heat', gear };
}
