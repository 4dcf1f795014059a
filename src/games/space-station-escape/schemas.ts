import * as v from 'valibot';
import { fullDeck, isFaceCard } from '../../cards/card';
import { findDuplicate } from '../../cards/deck';
import { card, cards } from '../../cards/schemas';
import type { Schemas } from '../../core/rulebook';
import { possible, readEvent } from '../../core/schemas';
import { flag, listOf, oneOf, recordOf, type Schema, wholeNumber } from '../../input/schema';
import { endings, fasterBy, gearOf, gearOutcome, isPassing, ratingOf } from './scoring';
import {
  byPlayer,
  cardsOf,
  type EscapeTable,
  fullHand,
  mostCommitted,
  players,
  rounds,
} from './table';
import type {
  EscapeCommitment,
  EscapeOutcome,
  EscapePlayer,
  EscapeRoundResult,
  EscapeTypes,
} from './types';

export function schemas(): Schemas<EscapeTypes, EscapeTable> {
  const player = oneOf(players);
  // Generous: `checkTable` works the exact scores and counts out again.
  const number = wholeNumber(-99, 99);
  // The deck ends with the highest cards of one suit.
  const mostGear = gearOf(fullDeck.slice(-fullHand));
  // No card counts for more than the highest obstacle is rated.
  const highest = ratingOf('10S');
  const rules = v.strictObject({ refillHands: flag() });
  const ending = {
    winners: listOf(player, 1),
    reason: oneOf(endings),
    gear: v.exactOptional(recordOf(players, wholeNumber(0, mostGear))),
  };
  const outcomeOf = (shape: Schema<object>): Schema<EscapeOutcome> =>
    possible(shape as Schema<EscapeOutcome>, isPossibleOutcome);
  const outcome = outcomeOf(v.object(ending));
  const progress = {
    rules,
    actionCount: number,
    outcome: v.nullable(outcomeOf(v.strictObject(ending))),
  };
  const race = { round: wholeNumber(1, rounds), wounded: flag() };
  const laid = { own: cards(mostCommitted), against: cards(mostCommitted) };
  const commitment = v.nullable(possible(v.strictObject(laid), canBeLaid));
  const lane = { position: number, obstacles: cards(rounds) };
  const total = wholeNumber(-mostCommitted * highest, mostCommitted * highest);
  const attempt = v.strictObject({ ...laid, value: total, passed: flag() });
  const result = v.strictObject({
    faster: v.nullable(player),
    players: recordOf(players, possible(attempt, canBeLaid)),
  });
  const results = listOf(result, rounds);
  const events = {
    committed: v.object({ player, commitment }),
    'card-moved': possible(
      v.object({
        cause: oneOf(['own', 'against', 'draw']),
        player,
        card: v.nullable(card()),
        from: oneOf(['stack', 'hand']),
        to: oneOf(['hand', 'face-up']),
      }),
      ({ cause, card, from, to }) =>
        cause === 'draw'
          ? from === 'stack' && to === 'hand'
          : from === 'hand' && to === 'face-up' && !!card && (cause === 'own' || isFaceCard(card)),
    ),
    'round-resolved': possible(
      v.object({
        round: race.round,
        ratings: recordOf(players, wholeNumber(1, highest)),
        result,
      }),
      ({ ratings, result }) => isPossibleResult(result, ratings),
    ),
    'player-moved': possible(
      v.object({ player, from: number, to: wholeNumber(1, rounds) }),
      ({ from, to }) => to === from + 1,
    ),
    wounded: v.object({ again: flag() }),
    'round-begun': v.object({
      round: wholeNumber(2, rounds),
      obstacles: possible(
        recordOf(players, card()),
        ({ agent, scientist }) => agent !== scientist && ![agent, scientist].some(isFaceCard),
      ),
    }),
    'game-over': v.object({ outcome }),
  };
  return {
    rules,
    table: v.strictObject({
      game: oneOf(['space-station-escape']),
      version: number,
      ...progress,
      stack: cards(),
      ...race,
      players: recordOf(players, v.strictObject({ ...lane, hand: cards(fullHand), commitment })),
      results,
    }),
    view: v.object({
      viewer: oneOf([...players, 'spectator']),
      ...progress,
      stackSize: number,
      hand: cards(fullHand),
      ...race,
      commitment,
      players: recordOf(
        players,
        v.object({ ...lane, handSize: wholeNumber(0, fullHand), committed: flag() }),
      ),
      results,
    }),
    outcome,
    readEvent: (value) => readEvent(events, value),
  };
}

function canBeLaid(laid: EscapeCommitment): boolean {
  const all = cardsOf(laid);
  return all.length <= mostCommitted && !findDuplicate(all) && laid.against.every(isFaceCard);
}

function isPossibleResult(
  { faster, players: attempts }: EscapeRoundResult,
  ratings: Record<EscapePlayer, number>,
): boolean {
  const margins = byPlayer((player) => attempts[player].value - ratings[player]);
  return (
    faster === fasterBy(margins.agent, margins.scientist) &&
    players.every((player) => attempts[player].passed === isPassing(margins[player]))
  );
}

function isPossibleOutcome(outcome: EscapeOutcome): boolean {
  const { winners, reason } = outcome;
  if ('gear' in outcome)
    return JSON.stringify(outcome) === JSON.stringify(gearOutcome(outcome.gear));
  return reason === (winners.length === 1 ? 'lead' : 'wounded-twice');
}
