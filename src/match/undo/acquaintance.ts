import type { AnyCard } from '../../cards/card';
import { countOf } from '../../define/definition/pack';
import type { Plan } from '../../define/definition/plan';
import type { Entry } from '../../define/ledger/entries';
import { type Pieces, piecesInSight, piecesShown } from '../../define/trace';

/** Why a card is no news: it was in sight at the start, or has been counted since. */
type Mark = 'known' | 'counted';

/** A marked copy of a repeated card that the player can no longer follow. */
interface Stray {
  readonly card: AnyCard;
  readonly mark: Mark;
  /** Where it may be. */
  readonly piles: Set<number>;
}

/**
 * Tells which of the cards that a player is shown are news. They cannot tell equal cards apart, so
 * neither may this, or it would leak: a copy that may be one which they have met is taken to be it.
 */
export class Acquaintance {
  private readonly marks: Map<number, Mark>;
  private strays: Stray[] = [];
  private readonly counted: AnyCard[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly deck: readonly AnyCard[],
    private readonly player: string,
    piles: Pieces,
  ) {
    this.marks = new Map(piecesInSight(plan, piles, player).map((piece) => [piece, 'known']));
  }

  /** Whether every card has been counted, so that none can be news again. */
  get isComplete(): boolean {
    return this.counted.length === this.deck.length;
  }

  /** The news in an entry, which is given as to a `Tracker`. */
  hear(entry: Entry, pieces: readonly number[], piles: Pieces): AnyCard[] {
    if (entry.type === 'shuffled') this.forget(entry.pile, pieces, entry.isGathering === true);
    if (entry.type !== 'card-moved' && entry.type !== 'card-revealed') return [];
    const to = entry.type === 'card-moved' ? entry.to : undefined;
    const isByPosition = (pile: number): boolean =>
      entry.type === 'card-moved'
        ? entry.isByPosition
        : this.plan.allPiles[pile]?.seenBy.length === 0;
    const sources = entry.cards.map(({ pile }) => pile);
    const blurred = sources.filter((pile) => !this.sees(pile) && !isByPosition(pile));
    const shown = piecesShown(this.plan, entry, pieces, [this.player]);
    if (to === undefined && shown.length === 0) return [];

    pieces.forEach((piece, at) => {
      const from = sources[at] as number;
      if (blurred.includes(from)) this.lose([piece], from);
    });
    for (const pile of blurred) this.lose(piles[pile] ?? [], pile);
    const news = pieces.filter((piece, at) => {
      const from = sources[at] as number;
      if (shown.includes(piece)) return this.meet(piece, from);
      for (const stray of this.strays) if (stray.piles.has(from)) stray.piles.add(to ?? from);
      return false;
    });
    if (to === undefined) for (const pile of blurred) this.lose(piles[pile] ?? [], pile);
    else if (shown.length < pieces.length && blurred.length > 0) this.lose(pieces, to);
    return news.map((piece) => this.deck[piece] as AnyCard);
  }

  /** A card whose copies have all been counted is followed no further, which keeps the strays few. */
  private isSpent(card: AnyCard): boolean {
    return this.counted.filter((each) => each === card).length === countOf(this.plan.pack, card);
  }

  private sees(pile: number): boolean {
    return this.plan.allPiles[pile]?.seenBy.includes(this.player) === true;
  }

  /** Whether a piece that is shown, in or from a pile, is news. */
  private meet(piece: number, pile: number): boolean {
    if (this.marks.has(piece)) return false;
    const card = this.deck[piece] as AnyCard;
    const [stray] = this.strays
      .filter((each) => each.card === card && each.piles.has(pile))
      .sort((a, b) => a.piles.size - b.piles.size);
    this.marks.set(piece, stray?.mark ?? 'counted');
    this.strays = this.strays.filter((each) => each !== stray);
    if (stray || this.isSpent(card)) return false;
    this.counted.push(card);
    return true;
  }

  /** Loses track of some pieces within a pile. A card that has no copy is known by its face. */
  private lose(pieces: readonly number[], pile: number): void {
    for (const piece of pieces) {
      const [card, mark] = [this.deck[piece] as AnyCard, this.marks.get(piece)];
      if (!mark || countOf(this.plan.pack, card) === 1 || this.isSpent(card)) continue;
      this.marks.delete(piece);
      this.strays.push({ card, mark, piles: new Set([pile]) });
    }
  }

  /** What is shuffled is news again, unless it has been counted. */
  private forget(pile: number, pieces: readonly number[], isGathering: boolean): void {
    for (const piece of pieces) if (this.marks.get(piece) === 'known') this.marks.delete(piece);
    this.lose(pieces, pile);
    if (isGathering) this.strays = this.strays.map((each) => ({ ...each, piles: new Set([pile]) }));
    this.strays = this.strays.filter(({ mark, piles }) => mark === 'counted' || !piles.has(pile));
  }
}
