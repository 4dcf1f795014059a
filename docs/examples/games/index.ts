import { crazyEights } from './crazy-eights.js';
import { crisis } from './crisis.js';
import { escape } from './escape.js';
import { golf } from './golf.js';
import { goofspiel } from './goofspiel.js';
import { spades } from './spades.js';

/** Every example, with Crazy Eights at a table of four. */
export const exampleGames = [spades, crazyEights(4), goofspiel, golf, crisis, escape];
