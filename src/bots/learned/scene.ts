import type { AnyCard } from '../../cards/card';
import { cardsOf, type CardSet } from '../../define/definition/pack';
import type { Plan, Scores, PileSpec } from '../../define/definition/plan';
import { cardsIn, type Memory, type Stretch } from '../../define/ledger/memory';
import type { Fields } from '../../input/untrusted';
import { keyOfText, mix } from './notes';
import { CardCounts } from './card-counts';

/** What features are made from. Of `piles`, only those that `memory` says are in sight are read. */
export interface Sight {
  readonly seat: number;
  readonly piles: readonly (readonly (AnyCard | null)[])[];
  readonly memory: Memory;
  readonly data: unknown;
  readonly rules: Fields;
  readonly totals: Scores;
}

/** A pile, as one player would name it: "the second slot of the player on my left". */
export interface Label {
  readonly key: number;
  /** The same for all of a row. */
  readonly rowKey: number;
  /** How many seats on from the viewer its owner is, or -1. */
  readonly owner: number;
  readonly isHand: boolean;
  /** Its place in a row, or -1, and the length of that row. */
  readonly index: number;
  readonly rowLength: number;
}

export function labelsFor({ allPiles, players }: Plan, seat: number): Label[] {
  return allPiles.map(({ pile, player, index = -1 }: PileSpec) => {
    const owner = player === null ? -1 : seatsOn(players, seat, players.indexOf(player));
    const rowKey = mix(keyOfText(pile), owner);
    const rowLength = allPiles.filter(
      (spec) => spec.pile === pile && spec.player === player,
    ).length;
    const isHand = player !== null && pile === 'hand';
    return { key: mix(rowKey, index), rowKey, owner, isHand, index, rowLength };
  });
}

export function seatsOn(players: readonly string[], from: number, to: number): number {
  return (to - from + players.length) % players.length;
}

/** What the viewer knows of a pile. */
export interface PileKnowledge {
  readonly label: Label;
  readonly size: number;
  readonly isSeen: boolean;
  /** The cards that are sure to be in it: from the bottom up, if it is seen. */
  readonly cards: readonly AnyCard[];
  readonly top: AnyCard | undefined;
}

export interface Rival {
  readonly key: number;
  /** The cards that their hand may hold, and those that it must. */
  readonly possible: CardCounts;
  readonly certain: CardCounts;
}

/** A sight, worked out once for all of a decision's features. */
export class Scene {
  readonly heaps: readonly PileKnowledge[];
  readonly hand: readonly AnyCard[];
  readonly held: CardCounts;
  readonly unseen: CardCounts;
  /** By how many seats on they are. One with an empty hand is left out. */
  readonly rivals: (Rival | undefined)[] = [];
  /** The piles in sight that hold cards and are in no row: the shared ones, and the players'. */
  readonly shared: (readonly [PileKnowledge, CardCounts])[] = [];
  readonly owned: PileKnowledge[] = [];
  /** The top cards of the rows. */
  readonly exposed: CardCounts | undefined;
  /** For each suit, a key for how it stands to the suits that `data` names: 0 if it names none. */
  readonly roles = [0, 0, 0, 0, 0];

  constructor({ pack }: Plan, labels: readonly Label[], { piles, memory }: Sight) {
    const possible = memory.map((runs) => (runs ? cardsIn(runs) : 0n));
    let [anywhere, twice] = [0n, 0n];
    for (const cards of possible) {
      if (cards === 0n) continue;
      twice |= anywhere & cards;
      anywhere |= cards;
    }
    const confined = anywhere ^ twice;
    this.unseen = new CardCounts(cardsOf(pack, anywhere));
    const tallyOf = (cards: CardSet): CardCounts =>
      cards === anywhere ? this.unseen : new CardCounts(cardsOf(pack, cards));

    this.heaps = labels.map((label, pile): PileKnowledge => {
      const runs = memory[pile];
      const all = piles[pile] as readonly AnyCard[];
      const size = all.length;
      if (!runs) return { label, size, isSeen: true, cards: all, top: all[size - 1] };
      if (size === 0 || confined === 0n)
        return { label, size, isSeen: false, cards: [], top: undefined };
      // A run of one may name many cards, and yet hold the one that no other run names.
      const last = runs[runs.length - 1] as Stretch;
      const sure = last.size === 1 ? last.cards & confined & ~cardsIn(runs.slice(0, -1)) : 0n;
      const highest = sure || last.cards;
      const top = highest & (highest - 1n) ? undefined : cardsOf(pack, highest)[0];
      const cards = cardsOf(pack, (possible[pile] as CardSet) & confined);
      return { label, size, isSeen: false, cards, top };
    });

    const exposed: AnyCard[] = [];
    this.hand = [];
    for (const [pile, heap] of this.heaps.entries()) {
      const { label, cards, top } = heap;
      if (heap.size === 0) continue;
      if (label.isHand && label.owner === 0) this.hand = cards;
      else if (label.isHand) {
        const may = tallyOf(possible[pile] as CardSet);
        this.rivals[label.owner] = {
          key: label.key,
          possible: may,
          certain: new CardCounts(cards),
        };
      } else if (!heap.isSeen) continue;
      else if (label.index >= 0) exposed.push(top as AnyCard);
      else if (label.owner < 0) this.shared.push([heap, new CardCounts(cards)]);
      else this.owned.push(heap);
    }
    this.held = new CardCounts(this.hand);
    this.exposed = exposed.length > 0 ? new CardCounts(exposed) : undefined;
  }
}
