import { type AnyCard, isAnyCard } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { Position } from '../../core/engine/engine';
import type { Steps } from '../../core/steps';
import type { GameTypes, GameAction, Setup, Viewer } from '../../core/types';
import type { Replacement } from './author-words';

/** What another deal must leave as it was. */
export interface Terms<T extends GameTypes> {
  /** Those whose views and logs stay the same. */
  readonly viewers: readonly Viewer<T>[];
  /** Whether the actions stay word for word, which holds in place each card that one names. */
  readonly keepsActions: boolean;
  readonly random: Random;
}

/** Another deal for a match. It has yet to be tried against the rules. */
export interface Deal<T extends GameTypes> {
  readonly setup: Setup<T>;
  /** By their indexes, the actions that name other cards in it. */
  readonly renamed: ReadonlyMap<number, T['action']>;
}

/** Some unseen cards that may change places with each other. The numbers are a dealer's own. */
export interface Group {
  readonly layer: number;
  readonly pieces: readonly number[];
}

/** A source of other deals for a match. */
export interface Dealer<T extends GameTypes> {
  /** What a proposal costs, in actions of a replay. */
  readonly cost: number;
  /** To adopt a deal of one group forgets what was adopted for those after it. */
  groups(): Group[];
  /** Deals all the groups afresh, or else only this part of one, in the deal that was last adopted. */
  propose(part?: Group): Deal<T>;
  /** Goes on from its last deal, which was of a part. It gives the pieces whose cards that changed. */
  adopt(): number[];
  /** Learns that a card which its last deal replaced was shown, by the action that made this count. */
  keep(replacement: Replacement, actionCount: number): void;
  /** The first actions, which go the same in all its deals, and how to give a deal the position after them. */
  readonly settled?:
    | {
        readonly count: number;
        readonly resume: (position: Position<T>, setup: Setup<T>) => Position<T>;
      }
    | undefined;
  /** The same deal, with less on record. */
  shorten?(setup: Setup<T>, actions: readonly T['action'][]): Steps<Setup<T>>;
}

/** An action that names other cards. Each replacement serves once, since equal cards may part ways. */
export function withCards<Action extends GameAction>(
  action: Action,
  replacements: readonly Replacement[],
): Action {
  const left = [...replacements];
  const replace = (card: AnyCard): AnyCard => {
    const at = left.findIndex(([was]) => was === card);
    return at < 0 ? card : (left.splice(at, 1)[0] as Replacement)[1];
  };
  return JSON.parse(JSON.stringify(action), (key, part: unknown) =>
    isAnyCard(part) && key !== 'player' && key !== 'type' ? replace(part) : part,
  ) as Action;
}
