import type { GameTypes, Game } from 'standard-deck-rules';
import { builtInBeneath } from '../../common/game-kinds';
import { crisisKit } from './crisis/kit';
import { escapeKit } from './escape/kit';
import { goalOf, type Kit } from './kit';
import { feltKit } from './felt/kit';
import { gamesOnMenu } from './sitting';

/** Forgets a kit's own types. The table only ever hands a board what its own game gave. */
const onMenu = <T extends GameTypes>(kit: Kit<T>): Kit => kit;

const made = new Map([onMenu(crisisKit), onMenu(escapeKit)].map((kit) => [kit.game, kit]));

/** A variant of a built-in game borrows its board and its rules, and says whose they are. */
function borrowedKit(game: Game): Kit | undefined {
  const original = builtInBeneath(game);
  if (!original) return undefined;
  const kit = kitOf(original);
  const blurb = `A variant of ${original.name}.`;
  return { ...kit, game, blurb, goal: (rules) => `${blurb} In that game: ${goalOf(kit, rules)}` };
}

/** A game's kit, which is the same object each time. */
export function kitOf(game: Game): Kit {
  const kit = made.get(game) ?? borrowedKit(game) ?? onMenu(feltKit(game));
  made.set(game, kit);
  return kit;
}

/** The menu, in order. */
export const kits: readonly Kit[] = gamesOnMenu.map(kitOf);
