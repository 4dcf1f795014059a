import type { AnyGameTypes } from 'standard-deck-rules';
import { crisisKit } from './crisis/kit';
import { escapeKit } from './escape/kit';
import type { Kit } from './kit';
import { plainKit } from './plain/kit';
import { gamesOnMenu } from './sitting';

/** Forgets a kit's own types. The table only ever hands a board what its own game gave. */
const onMenu = <T extends AnyGameTypes>(kit: Kit<T>): Kit<AnyGameTypes> =>
  kit as unknown as Kit<AnyGameTypes>;

const drawn = [onMenu(crisisKit), onMenu(escapeKit)];

/** The menu, in order. */
export const kits: readonly Kit<AnyGameTypes>[] = gamesOnMenu.map(
  (game) => drawn.find((kit) => kit.game === game) ?? onMenu(plainKit(game)),
);
