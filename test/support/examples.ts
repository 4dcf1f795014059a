import { exampleGames } from '../../docs/examples/games';

const short = ['spades', 'crazy-eights-4', 'goofspiel', 'golf', 'crisis-variant', 'escape-variant'];

/** The examples that are soon over, and repeat no card: those that the quick sweeps go through. */
export const shortGames = exampleGames.filter(({ id }) => short.includes(id));

/** The house rules that keep an example to one round. */
export const oneRoundOf = (game) => ('oneRound' in game.defaultRules ? { oneRound: true } : {});
