import {
  type Game,
  type Match,
  type Random,
  type Redeal,
  rewindMatch,
  undoMatch,
} from 'standard-deck-rules';

/** How many actions came before the seat's last move, and before any rival's move of the same round. */
function countBefore(game: Game, match: Match, seat: string): number | null {
  const { actions } = match;
  let count = actions.findLastIndex(({ player }) => player === seat);
  if (count < 0) return null;
  const couldActAt = (earlier: number): boolean => {
    const then = rewindMatch(game, match, earlier);
    // A rewind goes further than asked rather than stop at an absent seat's move.
    return then.actions.length === earlier && game.activePlayers(then.state).includes(seat);
  };
  while (count > 0 && actions[count - 1]?.player !== seat && couldActAt(count - 1)) count--;
  return count;
}

/** Takes back the last move, if there is one, of the only person at a table of bots. */
export function undo(
  game: Game,
  match: Match,
  seat: string,
  random?: Random,
): { match: Match; redeal: Redeal } | null {
  const count = countBefore(game, match, seat);
  if (count === null) return null;
  let redeal = 'none' as Redeal;
  const onRedeal = (told: Redeal): void => void (redeal = told);
  const undone = undoMatch(game, match, count, { people: [seat], random, onRedeal });
  return { match: undone, redeal };
}

const sentences: Readonly<Record<Redeal, string>> = {
  all: 'Your move is taken back, and the unseen cards are dealt again.',
  some: 'Your move is taken back, and some of the unseen cards are dealt again. The play so far holds the others in place.',
  none: 'Your move is taken back. No other deal was found, so the cards lie as they did.',
};

/** Nobody expects a patience to be dealt again, so there it goes unsaid. */
export const undoneInEnglish = (game: Game, redeal: Redeal): string =>
  game.players.length === 1 ? 'Your move is taken back.' : sentences[redeal];
