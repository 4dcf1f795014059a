import * as v from 'valibot';
import type { Rulebook } from '../../core/rulebook';
import { cards, flag, listOf, oneOf, recordOf, type Schema, wholeNumber } from '../../core/schema';
import { endings } from './endings';
import { type EscapeTable, fullHand, mostCommitted, players, rounds } from './table';
import type { EscapeOutcome, EscapeTypes } from './types';

export function schemas(): ReturnType<Rulebook<EscapeTypes, EscapeTable>['schemas']> {
  const player = oneOf(players);
  // Generous: `checkTable` works the exact scores and counts out again.
  const number = wholeNumber(-99, 99);
  const rules = v.strictObject({ refillHands: flag() });
  const outcome = v.strictObject({
    winners: listOf(player, 1),
    reason: oneOf(endings),
    gear: v.exactOptional(recordOf(players, number)),
  }) as Schema<EscapeOutcome>;
  const progress = { rules, actionCount: number, outcome: v.nullable(outcome) };
  const race = { round: wholeNumber(1, rounds), wounded: flag() };
  const laid = { own: cards(mostCommitted), against: cards(mostCommitted) };
  const commitment = v.nullable(v.strictObject(laid));
  const lane = { position: number, obstacles: cards(rounds) };
  const results = listOf(
    v.strictObject({
      faster: v.nullable(player),
      players: recordOf(players, v.strictObject({ ...laid, value: number, passed: flag() })),
    }),
    rounds,
  );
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
  };
}
