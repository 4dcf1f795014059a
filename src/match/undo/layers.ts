import type { AnyCard } from '../../cards/card';
import { shuffled } from '../../cards/deck';
import type { Random } from '../../cards/random';
import { cardsNamedBy } from '../../define/actions';
import type { Plan } from '../../define/definition/plan';
import { createSharer } from '../../define/ledger/share-out';
import { piecesInSight, piecesShown, type Tracker } from '../../define/trace';
import type { Replacement } from './story';

/** A card that an action names, and the pieces in its player's sight that it may mean. */
interface Naming {
  readonly player: string;
  readonly layer: number;
  readonly pieces: readonly number[];
  /** Those of them that the viewers did not see. */
  readonly hidden: readonly number[];
}

/**
 * The chance in a match of a defined game comes in layers: the deck is layer 0, and shuffle `n` is
 * layer `n + 1`. In each, the pieces that nobody sees from there to the present may exchange cards.
 * Nothing that is to come rests on the layers before a `gather`, so those are left alone.
 */
export class Layers implements Tracker {
  /** The first layer that is dealt again. */
  first = 0;
  /** How many actions were over before it. */
  settledActions = 0;
  /** Each layer's pieces, top first. */
  private readonly layers: (readonly number[])[];
  /** For each piece, the latest layer that was followed by a sight of it, or -1. */
  private readonly lastSeen: number[];
  /** For each piece, likewise, the latest layer after which it was said not to be a card. */
  private readonly lastLacked: Map<AnyCard, number>[];
  /** How many shuffles came before each action. */
  private readonly shufflesBefore: number[] = [];
  /** The named cards that have yet to move. */
  private namings: Naming[] = [];
  /** The layers that were last dealt, from `first` on. */
  private dealt: AnyCard[][] = [];
  private loose: Map<number, readonly number[]> | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly deck: readonly AnyCard[],
    private readonly viewers: readonly string[],
    readonly random: Random,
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
    const { player } = action;
    if (this.viewers.includes(player)) return;
    this.settle((naming) => naming.player === player);
    const inSight = piecesInSight(this.plan, piles, player);
    const plain = new Set(this.viewers.flatMap((each) => piecesInSight(this.plan, piles, each)));
    for (const card of cardsNamedBy(this.plan, action)) {
      const pieces = inSight.filter((piece) => this.deck[piece] === card);
      const hidden = pieces.filter((piece) => !plain.has(piece));
      this.namings.push({ player, layer: this.shuffleCount, pieces, hidden });
    }
  };

  readonly onEntry: NonNullable<Tracker['onEntry']> = (entry, pieces) => {
    if (entry.type === 'shuffled') this.layers.push([...pieces].reverse());
    const layer = this.shuffleCount;
    if (entry.type === 'shuffled' && entry.isGathering) {
      [this.first, this.settledActions] = [layer, Math.max(0, this.shufflesBefore.length - 1)];
    }
    for (const piece of entry.type === 'card-moved' ? pieces : []) {
      const naming = this.namings.find((each) => each.pieces.includes(piece));
      if (!naming) continue;
      this.pin(piece, naming.layer);
      this.namings = this.namings
        .filter((each) => each !== naming)
        .map((each) => (each.player === naming.player ? without(each, piece) : each));
    }
    for (const piece of piecesShown(this.plan, entry, pieces, this.viewers)) this.pin(piece, layer);
    if (entry.type !== 'cards-lacking') return;
    for (const piece of pieces) {
      for (const card of entry.cards) this.lastLacked[piece]?.set(card, layer);
    }
  };

  /** Learns that the author's words showed a card, in the action that made this count. */
  keep([card, other]: Replacement, actionCount: number): void {
    const first = this.shufflesBefore[actionCount - 1] ?? 0;
    const last = this.shufflesBefore[actionCount] ?? this.shuffleCount;
    const copies = [...this.deck.keys()].filter(
      (piece) => this.deck[piece] === card && (this.lastSeen[piece] as number) < last,
    );
    const becameOther = (piece: number): boolean =>
      this.dealt.some(
        (cards, at) => cards[this.layers[this.first + at]?.indexOf(piece) ?? -1] === other,
      );
    // Of equal cards, the one shown is the one that the other replaced. If several were, another deal tells.
    const suspects = copies.filter(becameOther);
    if (suspects.length > 1) return;
    for (const piece of suspects.length === 1 ? suspects : copies) {
      // Which of the action's shuffles came before the words is found by trying.
      this.pin(piece, Math.max(first, (this.lastSeen[piece] as number) + 1));
    }
    this.loose = undefined;
  }

  /** A new order for each layer from `first` on, top first. */
  dealAgain(random: Random): AnyCard[][] {
    this.settle(() => true);
    const loose = (this.loose ??= this.findLoose());
    const cards = [...this.deck];
    this.dealt = this.layers.slice(this.first).map((pieces, at) => {
      const free = loose.get(this.first + at);
      if (free) this.exchange(cards, free, this.first + at, random);
      return pieces.map((piece) => cards[piece] as AnyCard);
    });
    return [...this.dealt];
  }

  private pin(piece: number, layer: number): void {
    this.lastSeen[piece] = Math.max(this.lastSeen[piece] as number, layer);
  }

  /** Takes some named cards that never moved to mean the topmost hidden copies. */
  private settle(isDue: (naming: Naming) => boolean): void {
    const pinned: number[] = [];
    for (const { hidden, layer } of this.namings.filter(isDue)) {
      const piece = hidden.filter((each) => !pinned.includes(each)).pop();
      if (piece === undefined) continue;
      this.pin(piece, layer);
      pinned.push(piece);
    }
    this.namings = this.namings.filter((naming) => !isDue(naming));
  }

  /** The free pieces by layer, but for a layer that has them all mixed again by one later shuffle. */
  private findLoose(): Map<number, readonly number[]> {
    const loose = new Map<number, readonly number[]>();
    const nextLayers: (number | undefined)[] = [];
    for (let layer = this.shuffleCount; layer >= this.first; layer--) {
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

function without(naming: Naming, piece: number): Naming {
  const isOther = (each: number): boolean => each !== piece;
  return {
    ...naming,
    pieces: naming.pieces.filter(isOther),
    hidden: naming.hidden.filter(isOther),
  };
}
