import { classics } from 'standard-deck-rules/games';
import { crisis } from './crisis.js';
import { escape } from './escape.js';

/** Every game that `new --from` can copy. */
export const exampleGames = [...classics, crisis, escape];
