import type { GameTypes, Game } from 'standard-deck-rules';
import { crisisKit } from './crisis/kit';
import { escapeKit } from './escape/kit';
import type { Kit } from './kit';
import { plainKit } from './plain/kit';
import { gamesOnMenu } from './sitting';

/** Forgets a kit's own types. The table only ever hands a board what its own game gave. */
const onMenu = <T extends GameTypes>(kit: Kit<T>): Kit<GameTypes> =>
  kit as unknown as Kit<GameTypes>;

const made = new Map([onMenu(crisisKit), onMenu(escapeKit)].map((kit) => [kit.game, kit]));

/** A game's kit, which is the same object each time. */
export function kitOf(game: Game): Kit<GameTypes> {
  const kit = made.get(game) ?? onMenu(plainKit(game));
  made.set(game, kit);
  return kit;
}

/** The menu, in order. */
export const kits: readonly Kit<GameTypes>[] = gamesOnMenu.map(kitOf);
