import type { AnyCard } from '../../cards/card';
import type { PileSpec } from '../definition/plan';

/**
 * While simultaneous actions are applied: the cards that they name. All were chosen before any card
 * moved, so a named card of a player's own pile is none of those that have arrived there since.
 */
export class Choices {
  /** For each pile, how many of its lowest cards were there when the players chose. */
  private readonly old: number[];
  /** The piles that cards have gone to in earlier calls, as everyone knows. */
  private readonly grown = new Set<number>();

  /** It uses the lists in `named` up. */
  constructor(
    private readonly allPiles: readonly PileSpec[],
    private readonly piles: readonly (readonly AnyCard[])[],
    private readonly named: ReadonlyMap<string | null, AnyCard[]>,
  ) {
    this.old = piles.map(({ length }) => length);
  }

  /** The position of a card that is about to move, if it is its owner's choice and that tells anything. */
  claim(card: AnyCard, pile: number): number | undefined {
    const named = this.named.get((this.allPiles[pile] as PileSpec).player) ?? [];
    const position = this.piles[pile]?.slice(0, this.old[pile]).lastIndexOf(card) ?? -1;
    if (position < 0 || !named.includes(card)) return undefined;
    named.splice(named.indexOf(card), 1);
    return this.grown.has(pile) ? position : undefined;
  }

  noteTaken(pile: number, position: number): void {
    const old = this.old[pile] as number;
    if (position < old) this.old[pile] = old - 1;
  }

  noteGrown(pile: number): void {
    this.grown.add(pile);
  }

  /** Old and new cards can no longer be told apart, unless none is old. */
  noteShuffled(pile: number): void {
    this.old[pile] = 0;
  }
}
