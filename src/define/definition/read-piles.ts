import * as v from 'valibot';
import { fail } from '../../input/rules-error';
import { oneOf, readOption, wholeNumber } from '../../input/schema';
import { type Fields, isRecord } from '../../input/untrusted';
import type { PileSpec } from './plan';
import { mostNames, readEntries } from './read-names';

/** Who sees a pile, and how many of it stand in a row. */
interface Kind {
  readonly seenBy: string;
  readonly count?: number;
}

const mostInRows = 1000;

/** Every pile of a definition: the stack, the shared piles, then each player's. */
export function readSpots({ piles, playerPiles }: Fields, players: readonly string[]): PileSpec[] {
  const shared = readEntries(piles, 'piles', ['stack'], kindReader(['everyone', 'nobody']));
  const own = readEntries(
    playerPiles,
    'playerPiles',
    ['hand'],
    kindReader(['everyone', 'owner', 'nobody']),
  );
  const inRows = (kinds: [string, Kind][]): number =>
    kinds.reduce((sum, [, { count = 0 }]) => sum + count, 0);
  const total = inRows(shared) + players.length * inRows(own);
  if (total > mostInRows) {
    fail(
      'invalid-options',
      `piles and playerPiles have ${total} piles in rows; the limit is ${mostInRows}`,
    );
  }
  const spotsOf = (player: string | null, kinds: [string, Kind][]): PileSpec[] =>
    kinds.flatMap(([pile, { seenBy: sight, count }]): PileSpec[] => {
      const seenBy = [...players, 'spectator'].filter(
        (viewer) => sight === 'everyone' || (sight === 'owner' && viewer === player),
      );
      return count === undefined
        ? [{ pile, player, seenBy }]
        : Array.from({ length: count }, (_, index) => ({ pile, player, seenBy, index }));
    });
  return [
    ...spotsOf(null, [['stack', { seenBy: 'nobody' }], ...shared]),
    ...players.flatMap((player) => spotsOf(player, [['hand', { seenBy: 'owner' }], ...own])),
  ];
}

function kindReader(sights: readonly string[]): (entry: unknown, what: string) => Kind {
  const row = v.strictObject({ seenBy: oneOf(sights), count: wholeNumber(1, mostNames) });
  return (entry, what) =>
    isRecord(entry)
      ? readOption(row, entry, what)
      : { seenBy: readOption(oneOf(sights), entry, what) };
}
