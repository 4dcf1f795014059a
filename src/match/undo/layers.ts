import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { cardsNamedBy } from '../../define/actions';
import type { Plan } from '../../define/definition/plan';
import { createSharer } from '../../define/ledger/share-out';
import { piecesInSight, piecesShown, type Tracker } from '../../define/trace';

/**
 * The chance in a match of a defined game comes in layers: the deck is layer 0, and shuffle `n` is
 * layer `n + 1`. In each, the pieces that nobody sees from there to the present may exchange cards.
 */
export class Layers implements Tracker {
  /** Each layer's pieces, top first. */
  private readonly layers: (readonly number[])[];
  /** For each piece, the latest layer that was followed by a sight of it, or -1. */
  private readonly lastSeen: number[];
  /** For each piece, likewise, the latest layer after which it was said not to be a card. */
  private readonly lastLacked: Map<AnyCard, number>[];
  /** How many shuffles came before each action. */
  private readonly shufflesBefore: number[] = [];
  private loose: Map<number, readonly number[]> | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly deck: readonly AnyCard[],
    private readonly viewers: readonly string[],
  ) {
    this.layers = [[...deck.keys()]];
    this.lastSeen = deck.map(() => -1);
    this.lastLacked = deck.map(() => new Map<AnyCard, number>());
  }

  get shuffleCount(): number {
    return this.layers.length - 1;
  }

  get hasShuffledInPlay(): boolean {
    return this.shuffleCount > (this.shufflesBefore[0] ?? Infinity);
  }

  /** The actions stay as they are, so a card that its holder has named must too. */
  readonly onAction: NonNullable<Tracker['onAction']> = (action, _, piles) => {
    this.shufflesBefore.push(this.shuffleCount);
    if (this.viewers.includes(action.player)) return;
    const inSight = piecesInSight(this.plan, piles, action.player);
    for (const card of cardsNamedBy(this.plan, action)) {
      const at = inSight.map((piece) => this.deck[piece]).lastIndexOf(card);
      if (at >= 0) this.lastSeen[inSight.splice(at, 1)[0] as number] = this.shuffleCount;
    }
  };

  readonly onEntry: NonNullable<Tracker['onEntry']> = (entry, pieces) => {
    if (entry.type === 'shuffled') this.layers.push([...pieces].reverse());
    const layer = this.shuffleCount;
    for (const piece of piecesShown(this.plan, entry, pieces, this.viewers)) {
      this.lastSeen[piece] = layer;
    }
    if (entry.type !== 'cards-lacking') return;
    for (const piece of pieces) {
      for (const card of entry.cards) this.lastLacked[piece]?.set(card, layer);
    }
  };

  /** Learns that the author's words showed a card, in the action that made this count. */
  keep(card: AnyCard, actionCount: number): void {
    const first = this.shufflesBefore[actionCount - 1] ?? 0;
    const last = this.shufflesBefore[actionCount] ?? this.shuffleCount;
    this.deck.forEach((each, piece) => {
      const seen = this.lastSeen[piece] as number;
      // Which of the action's shuffles came before the words is found by trying.
      if (each === card && seen < last) this.lastSeen[piece] = Math.max(first, seen + 1);
    });
    this.loose = undefined;
  }

  /** A new order for each layer, top first. */
  dealAgain(random: Random): AnyCard[][] {
    const loose = (this.loose ??= this.findLoose());
    const cards = [...this.deck];
    return this.layers.map((pieces, layer) => {
      const free = loose.get(layer);
      if (free) this.exchange(cards, free, layer, random);
      return pieces.map((piece) => cards[piece] as AnyCard);
    });
  }

  /** The free pieces by layer, but for a layer that has them all mixed again by one later shuffle. */
  private findLoose(): Map<number, readonly number[]> {
    const loose = new Map<number, readonly number[]>();
    const nextLayers: (number | undefined)[] = [];
    for (let layer = this.shuffleCount; layer >= 0; layer--) {
      const pieces = this.layers[layer] as readonly number[];
      const free = pieces.filter((piece) => (this.lastSeen[piece] as number) < layer);
      const next = nextLayers[free[0] as number];
      const areMixedLater = next !== undefined && free.every((piece) => nextLayers[piece] === next);
      if (free.length > 1 && !areMixedLater) loose.set(layer, free);
      for (const piece of pieces) nextLayers[piece] = layer;
    }
    return loose;
  }

  /** Shares out the cards of some pieces among them, evenly, within what they were said to lack. */
  private exchange(cards: AnyCard[], free: readonly number[], layer: number, random: Random): void {
    const held = free.map((piece) => cards[piece] as AnyCard);
    const bins = new Map<string, { pieces: number[]; allows: boolean[] }>();
    const own = free.map((piece) => {
      const allows = held.map((card) => (this.lastLacked[piece]?.get(card) ?? -1) < layer);
      const bin = bins.get(allows.join()) ?? { pieces: [], allows };
      bins.set(allows.join(), bin);
      bin.pieces.push(piece);
      return bin;
    });
    const all = [...bins.values()];
    const shares = createSharer({
      sizes: all.map(({ pieces }) => pieces.length),
      options: held.map((_, at) => [...all.keys()].filter((bin) => all[bin]?.allows[at])),
      solution: own.map((bin) => all.indexOf(bin)),
    })(random);
    all.forEach(({ pieces }, bin) => {
      const share = shuffled(shares[bin] as number[], random);
      pieces.forEach((piece, at) => (cards[piece] = held[share[at] as number] as AnyCard));
    });
  }
}
