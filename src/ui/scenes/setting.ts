import type { AnyCard } from '../../cards/card';
import type { AnyPlace } from '../../define/definition/plan';
import type { Role } from '../../define/definition/types/definition';
import type { Fields } from '../../input/untrusted';

// What scenes need to know of a game and a view. A pile is its number among the `spots`.

export type Face = AnyCard | null;

/** One pile of the view. */
export interface Spot {
  readonly place: AnyPlace;
  readonly role: Role;
  /** Who sees it. A `'rival'` may reorder their cards unseen, so its positions mean nothing. */
  readonly seenBy: 'viewer' | 'rival' | 'nobody';
  readonly faces: readonly Face[];
}

export interface MoveCue {
  readonly type: 'move';
  readonly card: Face;
  readonly from: number;
  readonly to: number;
  readonly position?: number | undefined;
  readonly mixedWith?: number | undefined;
}

export interface RevealCue {
  readonly type: 'reveal';
  readonly card: AnyCard;
  readonly pile: number;
  readonly position?: number | undefined;
  readonly copy?: number | undefined;
}

/** What an event means for the cards, in any game. */
export type Cue =
  | MoveCue
  | RevealCue
  | { readonly type: 'shuffle'; readonly pile: number }
  | { readonly type: 'gather' | 'action' | 'round-end' };

export interface Setting {
  readonly spots: readonly Spot[];
  /** Every card of the game, once for each copy. */
  readonly pack: readonly AnyCard[];
  readonly players: readonly string[];
  /** What the first deal showed the viewer of piles that nobody sees. No event tells of that. */
  firstLook?(): RevealCue[];
  /** Checks an event, named `what`. One that is unknown, or does nothing to the cards, has no cues. */
  cuesOf(event: Fields, what: string): Cue[];
}

export const stackPile = 0;

export function nameOf({ pile, player, index }: AnyPlace): string {
  return JSON.stringify([pile, player, index]);
}
