import type { Game, Redeal } from 'standard-deck-rules';

const sentences: Readonly<Record<Redeal, string>> = {
  all: 'Your move is taken back, and the unseen cards are dealt again.',
  some: 'Your move is taken back, and some of the unseen cards are dealt again. The play so far holds the others in place.',
  none: 'Your move is taken back. No other deal was found, so the cards lie as they did.',
};

/** Nobody expects a patience to be dealt again, so there it goes unsaid. */
export const undoneInEnglish = (game: Game, redeal: Redeal): string =>
  game.players.length === 1 ? 'Your move is taken back.' : sentences[redeal];
