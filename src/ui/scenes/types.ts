import type { CardIn, GameTypes } from '../../core/types';
import type { Role } from '../../define/definition/types/definition';

type PlaceNamedBy<Event> = Event extends { readonly type: 'shuffled'; readonly place: infer Where }
  ? Where
  : never;

/**
 * Names one of a game's piles. In a defined game it is that game's
 * {@link standard-deck-rules/define!Place | Place}.
 *
 * - Crisis has `stack` and `collapsed`, and each player's `hand`, `face-up` and `face-down`.
 * - Escape has `stack`, and each player's `hand`, `face-up`, `obstacles` and those still `ahead`.
 *
 * @category Interfaces
 */
export type PlaceIn<T extends GameTypes = GameTypes> = [PlaceNamedBy<T['event']>] extends [never]
  ? { readonly pile: string; readonly player: T['player'] | null; readonly index?: number }
  : PlaceNamedBy<T['event']>;

/**
 * One card of a {@link Scene}.
 *
 * @category Interfaces
 */
export interface SceneCard<T extends GameTypes = GameTypes> {
  /** No other card of the scene has it. It says nothing of the face, and never stands for two faces. */
  readonly key: string;
  /** `null` if it is face down. */
  readonly card: CardIn<T> | null;
  /** In a shared pile: the player from whose own pile it was laid, where the events tell. */
  readonly by?: T['player'];
  /** It is face down, and an earlier scene showed its face under this key. */
  readonly wasSeen?: true;
  /** It has just been lost among other face-down cards, and will get a fresh key. */
  readonly isLost?: true;
}

/**
 * One pile of a {@link Scene}.
 *
 * @category Interfaces
 */
export interface ScenePile<T extends GameTypes = GameTypes> {
  /** Which pile it is. */
  readonly place: PlaceIn<T>;
  /** The author's, or else `'heap'` for a pile that nobody sees and `'fan'` for any other. */
  readonly role: Role;
  /** The top card is last. */
  readonly cards: readonly SceneCard<T>[];
}

/**
 * Where every card lies at one moment, as one viewer sees it. It is plain, frozen JSON.
 *
 * @category Interfaces
 */
export interface Scene<T extends GameTypes = GameTypes> {
  /** Every pile, empty or not: the stack, the shared piles, then each player's. */
  readonly piles: readonly ScenePile<T>[];
}
