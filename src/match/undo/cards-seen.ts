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
 * Lists the cards that are news to a player as they are shown. They cannot tell equal cards apart, so
 * neither may this, or it would leak: a copy that may be one which they have met is taken to be it.
 */
export class CardsSeen {
  /** The news so far, in order. */
  readonly counted: AnyCard[] = [];
  private readonly marks: Map<number, Mark>;
  private strays: Stray[] = [];
  private readonly copiesCounted = new Map<AnyCard, number>();
  private readonly seesPile: readonly boolean[];

  constructor(
    private readonly plan: Plan,
    private readonly deck: readonly AnyCard[],
    private readonly player: string,
    piles: Pieces,
  ) {
    this.marks = new Map(piecesInSight(plan, piles, player).map((piece) => [piece, 'known']));
    this.seesPile = plan.allPiles.map(({ seenBy }) => seenBy.includes(player));
  }

  /** Whether every card has been counted, so that none can be news again. */
  get isComplete(): boolean {
    return this.counted.length === this.deck.length;
  }

  sees(pile: number): boolean {
    return this.seesPile[pile] as boolean;
  }

  /** Whether a card of the deck would be news. One that repeats may be, until a copy has been counted. */
  isHidden(card: AnyCard): boolean {
    if (this.copiesCounted.has(card)) return false;
    const piece = this.deck.indexOf(card);
    return piece >= 0 && (!this.marks.has(piece) || countOf(this.plan.pack, card) > 1);
  }

  /** Counts a card as news, unless all its copies have been. */
  count(card: AnyCard): void {
    if (this.isSpent(card)) return;
    this.counted.push(card);
    this.copiesCounted.set(card, (this.copiesCounted.get(card) ?? 0) + 1);
  }

  /** Counts the news in an entry, which is given as to a `Tracker`. */
  hear(entry: Entry, pieces: readonly number[], piles: Pieces): void {
    if (entry.type === 'shuffled') this.forget(entry.pile, pieces, entry.isGathering === true);
    if (entry.type !== 'card-moved' && entry.type !== 'card-revealed') return;
    const to = entry.type === 'card-moved' ? entry.to : undefined;
    const isByPosition = (pile: number): boolean =>
      entry.type === 'card-moved'
        ? entry.isByPosition
        : this.plan.allPiles[pile]?.seenBy.length === 0;
    const sources = entry.cards.map(({ pile }) => pile);
    const blurred = sources.filter((pile) => !this.sees(pile) && !isByPosition(pile));
    const shown = piecesShown(this.plan, entry, pieces, [this.player]);
    if (to === undefined && shown.length === 0) return;

    pieces.forEach((piece, at) => {
      const from = sources[at] as number;
      if (blurred.includes(from)) this.lose([piece], from);
    });
    for (const pile of blurred) this.lose(piles[pile] ?? [], pile);
    pieces.forEach((piece, at) => {
      const from = sources[at] as number;
      if (shown.includes(piece)) this.meet(piece, from);
      else for (const stray of this.strays) if (stray.piles.has(from)) stray.piles.add(to ?? from);
    });
    if (to === undefined) for (const pile of blurred) this.lose(piles[pile] ?? [], pile);
    else if (shown.length < pieces.length && blurred.length > 0) this.lose(pieces, to);
  }

  /** A card whose copies have all been counted is followed no further, which keeps the strays few. */
  private isSpent(card: AnyCard): boolean {
    return this.copiesCounted.get(card) === countOf(this.plan.pack, card);
  }

  /** Counts a piece that is shown, in or from a pile, if it is news. */
  private meet(piece: number, pile: number): void {
    if (this.marks.has(piece)) return;
    const card = this.deck[piece] as AnyCard;
    const [stray] = this.strays
      .filter((each) => each.card === card && each.piles.has(pile))
      .sort((a, b) => a.piles.size - b.piles.size);
    this.marks.set(piece, stray?.mark ?? 'counted');
    this.strays = this.strays.filter((each) => each !== stray);
    if (!stray) this.count(card);
  }

  /** Loses track of some pieces within a pile. A card that has no copy is known by its face. */
  private lose(pieces: readonly number[], pile: number): void {
    const { pack } = this.plan;
    if (pack.kinds.length === pack.cards.length) return;
    for (const piece of pieces) {
      const [card, mark] = [this.deck[piece] as AnyCard, this.marks.get(piece)];
      if (!mark || countOf(pack, card) === 1 || this.isSpent(card)) continue;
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
