// A fair undo: whose consent it needs, and what the match becomes.
//
// Everyone who would play on must ask for the same count. Any change to the match drops the
// requests, so playing on declines one. An undo that needs no consent may still take back a rival's
// pass or pending commitment.
import {
  type Game,
  type Match,
  matchLog,
  matchResult,
  revealedSince,
  rewindMatch,
  undoMatch,
} from 'standard-deck-rules';
import { type Decision, refused } from './host.js';
import { presentIn, type Table, withMatch, withRequests } from './room.js';

/** A commitment is told alone, unless it is the last of its round and resolves them all. */
const resolvedSince = (game: Game, match: Match, actionCount: number): boolean =>
  matchLog(game, match, 'spectator')
    .slice(actionCount)
    .map((events) => events.filter(({ type }) => type !== 'forfeited'))
    .some((events) => events.length > 1 && events.some(({ type }) => type === 'committed'));

/** Goes back at once if that is harmless, and otherwise when all who would play on have asked. */
export function decideUndo(table: Table, seat: string, asked: unknown, due?: number): Decision {
  const { room, game, match } = table;
  const { length } = match.actions;
  if (typeof asked !== 'number' || !Number.isInteger(asked) || asked < 0 || asked >= length) {
    const message = `actionCount must be a whole number below ${length}`;
    return refused('invalid-undo', message, { below: length });
  }
  const rewound = rewindMatch(game, match, asked);
  const players = presentIn(game, rewound);
  if (!players.includes(seat)) {
    return refused('not-playing', `${seat} would not be playing`, { player: seat });
  }

  // A rewind goes further than asked rather than stop at an absent seat's move.
  const count = rewound.actions.length;
  const wasShown = Object.values(revealedSince(game, match, count)).flat().length > 0;
  const needsConsent =
    wasShown ||
    resolvedSince(game, match, count) ||
    matchResult(game, match) !== null ||
    // It takes back a forfeit.
    players.length > presentIn(game, match).length;
  if (!needsConsent) return withMatch(table, rewound, due);

  let sameCards = false;
  const undone = undoMatch(game, match, asked, {
    onRedeal: (redeal) => void (sameCards = redeal !== 'all'),
  });
  const request = { player: seat, actionCount: asked, sameCards };
  const agreed = room.undoRequests
    .filter((each) => each.actionCount === asked && each.sameCards === sameCards)
    .map(({ player }) => player);
  if (agreed.includes(seat)) return 'late';
  return players.every((player) => player === seat || agreed.includes(player))
    ? withMatch(table, undone, due)
    : withRequests(table, [...room.undoRequests.filter(({ player }) => player !== seat), request]);
}
