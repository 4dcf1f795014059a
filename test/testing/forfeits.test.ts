import { expect, it } from 'vitest';
import { internalsKey } from '../../src/core/internals';
import { failureOf } from './failure-of';
import { layingWith } from './sample-games';

/** Only the library can break this law, so the fault is planted in what passes for its own game. */
function spoiled(membersFor) {
  const lawful = layingWith();
  const inside = { ...lawful[internalsKey] };
  return (inside.game = { ...lawful, ...membersFor(lawful), [internalsKey]: inside });
}

it.each([
  [
    'a view that knows of no forfeit',
    ({ view }) => ({ view: (...parts) => ({ ...view(...parts), forfeits: undefined }) }),
    'view.forfeits',
  ],
  [
    'an outcome in which the leaver wins',
    ({ outcome }) => ({
      outcome: (state) =>
        state.forfeits
          ? { ...outcome(state), winners: [state.forfeits[0].player] }
          : outcome(state),
    }),
    ' wins',
  ],
  [
    'a turn after the end',
    ({ activePlayers }) => ({
      activePlayers: (state) => (state.forfeits ? ['north'] : activePlayers(state)),
    }),
    'moves after the end',
  ],
])('%s breaks the law of forfeits', (_, membersFor, words) => {
  const { law, fault } = failureOf(spoiled(membersFor), { runs: 1 });
  expect([law, fault]).toEqual(['forfeits-tell-one-story', expect.stringContaining(words)]);
});
