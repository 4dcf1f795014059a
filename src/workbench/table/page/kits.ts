import type { AnyGameTypes } from 'standard-deck-rules';
import { definedGames } from '../../common/games';
import { crisisKit } from './crisis/kit';
import { escapeKit } from './escape/kit';
import type { Kit } from './kit';
import { plainKit } from './plain/kit';

/** Forgets a kit's own types. The table only ever hands a board what its own game gave. */
const onMenu = <T extends AnyGameTypes>(kit: Kit<T>): Kit<AnyGameTypes> =>
  kit as unknown as Kit<AnyGameTypes>;

/** The menu, in order. */
export const kits: readonly Kit<AnyGameTypes>[] = [
  onMenu(crisisKit),
  onMenu(escapeKit),
  ...definedGames.map((game) => onMenu(plainKit(game))),
];
