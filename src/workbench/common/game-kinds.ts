import { type Game, games } from 'standard-deck-rules';
import { abilitiesOf } from 'standard-deck-rules/bots';
import { presentationOf } from 'standard-deck-rules/define';

/** Only a built-in game knows which of its moves are fatal. A variant of one does not. */
export const isBuiltIn = (game: Game): boolean => games.some((each) => each === game);

/** The built-in game that a game is, or is a variant of. Only those have an expert. */
export const builtInBeneath = (game: Game): Game | undefined =>
  abilitiesOf(game).expert
    ? games.find(({ players }) => players.join() === game.players.join())
    : undefined;

/** Whether a search values a move in points, and not as a chance of winning. */
export const playsForScore = (game: Game): boolean => presentationOf(game)?.aim === 'score';
