import type { AnyCard } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { GameTypes } from '../../core/types';
import { cardsNamedBy } from '../../define/actions';
import type { Plan } from '../../define/definition/plan';
import { piecesInSight, piecesShown, type Tracker } from '../../define/trace';
import type { Replacement } from './author-words';
import type { Group, Terms } from './dealer';
import { createMixer, type Mixer } from './mixer';

/** A card that an action names, and the pieces in its player's sight that it may mean. */
interface Naming {
  readonly player: string;
  /** The action's index. */
  readonly index: number;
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
  /** The card of each piece in each of those layers, as last dealt and as last adopted. */
  private faces: (readonly AnyCard[])[] = [];
  private adopted: (readonly AnyCard[])[] = [];
  /** The named cards that may change, each with the piece that was meant. */
  private meant: { readonly naming: Naming; readonly piece: number }[] = [];
  private loose: Map<number, readonly number[]> | undefined;
  /** For each layer, the latest mixer of all its free pieces. Most deals can use it again. */
  private readonly mixers = new Map<number, { readonly key: string; readonly mix: Mixer }>();
  private readonly viewers: readonly string[];
  private readonly keepsActions: boolean;
  readonly random: Random;

  constructor(
    private readonly plan: Plan,
    private readonly deck: readonly AnyCard[],
    { viewers, keepsActions, random }: Terms<GameTypes>,
  ) {
    this.viewers = viewers;
    this.keepsActions = keepsActions;
    this.random = random;
    this.layers = [[...deck.keys()]];
    this.lastSeen = deck.map(() => -1);
    this.lastLacked = deck.map(() => new Map<AnyCard, number>());
  }

  get shuffleCount(): number {
    return this.layers.length - 1;
  }

  readonly onAction: NonNullable<Tracker['onAction']> = (action, index, piles) => {
    this.shufflesBefore.push(this.shuffleCount);
    const { player } = action;
    if (this.viewers.includes(player)) return;
    this.settle((naming) => naming.player === player);
    const inSight = piecesInSight(this.plan, piles, player);
    const plain = new Set(this.viewers.flatMap((each) => piecesInSight(this.plan, piles, each)));
    for (const card of cardsNamedBy(this.plan, action)) {
      const pieces = inSight.filter((piece) => this.deck[piece] === card);
      const hidden = pieces.filter((piece) => !plain.has(piece));
      this.namings.push({ player, index, layer: this.shuffleCount, pieces, hidden });
    }
  };

  readonly onEntry: NonNullable<Tracker['onEntry']> = (entry, pieces) => {
    if (entry.type === 'shuffled') this.layers.push([...pieces].reverse());
    const layer = this.shuffleCount;
    if (entry.type === 'shuffled' && entry.isGathering) {
      [this.first, this.settledActions] = [layer, Math.max(0, this.shufflesBefore.length - 1)];
      this.meant = [];
    }
    for (const piece of entry.type === 'card-moved' ? pieces : []) {
      const naming = this.namings.find((each) => each.pieces.includes(piece));
      if (!naming) continue;
      this.mean(naming, piece);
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

  groups(): Group[] {
    return [...this.freePieces()].map(([layer, pieces]) => ({ layer, pieces })).reverse();
  }

  /** A new order for each layer from `first` on, top first. See `Dealer.propose`. */
  dealAgain(part?: Group): AnyCard[][] {
    const loose = this.freePieces();
    let cards = this.deck;
    this.faces = this.layers.slice(this.first).map((_, at) => {
      const layer = this.first + at;
      let free = loose.get(layer) ?? [];
      if (part) {
        if (layer <= part.layer) cards = this.adopted[at] ?? cards;
        free = layer === part.layer ? free.filter((piece) => part.pieces.includes(piece)) : [];
      }
      if (free.length > 1) cards = this.exchanged(cards, free, layer);
      return cards;
    });
    this.dealt = this.faces.map((faces, at) =>
      (this.layers[this.first + at] as number[]).map((piece) => faces[piece] as AnyCard),
    );
    return [...this.dealt];
  }

  adopt(): number[] {
    const [before = this.deck, after = this.deck] = [this.adopted, this.faces].map(
      (faces) => faces[faces.length - 1],
    );
    this.adopted = this.faces;
    return [...after.keys()].filter((piece) => after[piece] !== before[piece]);
  }

  /** By the index of each action, what the last deal has made of the cards that it names. */
  replacements(): Map<number, Replacement[]> {
    const byAction = new Map<number, Replacement[]>();
    for (const { naming, piece } of this.meant) {
      const [was, is] = [this.deck[piece], this.faces[naming.layer - this.first]?.[piece]];
      if (!was || !is || was === is) continue;
      byAction.set(naming.index, [...(byAction.get(naming.index) ?? []), [was, is]]);
    }
    return byAction;
  }

  private freePieces(): Map<number, readonly number[]> {
    this.settle(() => true);
    return (this.loose ??= this.findLoose());
  }

  private mean(naming: Naming, piece: number): void {
    if (this.keepsActions) this.pin(piece, naming.layer);
    else this.meant.push({ naming, piece });
  }

  private pin(piece: number, layer: number): void {
    this.lastSeen[piece] = Math.max(this.lastSeen[piece] as number, layer);
  }

  /** Takes some named cards that never moved to mean the topmost hidden copies. */
  private settle(isDue: (naming: Naming) => boolean): void {
    const taken: number[] = [];
    for (const naming of this.namings.filter(isDue)) {
      const piece = naming.hidden.filter((each) => !taken.includes(each)).pop();
      if (piece === undefined) continue;
      this.mean(naming, piece);
      taken.push(piece);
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
  private exchanged(before: readonly AnyCard[], free: readonly number[], layer: number): AnyCard[] {
    const held = free.map((piece) => before[piece] as AnyCard);
    const mayBe = (index: number, card: AnyCard): boolean =>
      (this.lastLacked[free[index] as number]?.get(card) ?? -1) < layer;
    const key = [free, [...held].sort()].join();
    const kept = this.mixers.get(layer);
    const mix = kept?.key === key ? kept.mix : createMixer(held, mayBe);
    if (free.length === this.loose?.get(layer)?.length) this.mixers.set(layer, { key, mix });
    const cards = [...before];
    mix(this.random).forEach((card, index) => (cards[free[index] as number] = card));
    return cards;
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
