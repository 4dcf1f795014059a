import type { GameTypes } from 'standard-deck-rules';
import { abouts } from '../../common/abouts.js';
import { definedGames } from '../../common/games.js';
import { crisisKit } from './crisis/kit.js';
import { escapeKit } from './escape/kit.js';
import type { Kit } from './kit.js';
import { plainKit } from './plain/kit.js';
import { variants } from './plain/variants.js';

/** Forgets a kit's own types. The table only ever hands a board what its own game gave. */
const onMenu = <T extends GameTypes>(kit: Kit<T>): Kit<GameTypes> =>
  kit as unknown as Kit<GameTypes>;

/** The menu, in order. */
export const kits: readonly Kit<GameTypes>[] = [
  onMenu(crisisKit),
  onMenu(escapeKit),
  ...definedGames.map((game) => onMenu(plainKit(game, abouts[game.id] ?? variants[game.id]))),
];
