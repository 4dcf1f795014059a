import * as v from 'valibot';
import { longestDeck } from '../cards/deck';
import { anyCard } from '../cards/schemas';
import { readWholeJson } from '../input/json';
import { listOf, oneOf, read } from '../input/schema';
import type { GameView } from './types';

/**
 * A plain copy of any game's view, or `invalid-state`. It checks who views and who is active, the
 * hand, and `more`: the other fields that the caller will read.
 */
export function readCommonView(
  players: readonly string[],
  value: unknown,
  more: v.ObjectEntries,
): GameView {
  const view = readWholeJson(value, 'view');
  const common = v.object({
    viewer: oneOf([...players, 'spectator']),
    activePlayers: listOf(oneOf(players), players.length),
    hand: listOf(anyCard(), longestDeck),
    ...more,
  });
  read(common, view, 'invalid-state', 'view');
  return view as GameView;
}
