import { type AnyCard, packIndex } from '../../cards/card';
import { noteMelds } from './card-features';
import { mix, type Notes, topics } from './notes';
import type { PileKnowledge, Scene } from './scene';
import { heightOf, kinship, rankNumber, suitNumber, type CardCounts } from './card-counts';

// prettier-ignore
const on = /* @__PURE__ */ topics(
  'size', 'row size', 'card', 'rank', 'rank in role', 'suit', 'role', 'ranks', 'pairs', 'top rank',
  'top suit', 'top role', 'led suit', 'led role', 'led held', 'best', 'best height', 'matches',
  'best match', 'flush', 'void', 'void in role', 'unknown', 'near top', 'sequence', 'unseen',
);

/** A pile of up to this many cards may be a trick or a board, where each card's place counts. */
const fewCards = 7;

/** Notes every pile as the viewer remembers it. */
export function notePiles(notes: Notes, scene: Scene): void {
  for (const heap of scene.heaps) {
    const { label, size, top } = heap;
    if (label.index >= 0) {
      noteInRow(notes, heap);
      continue;
    }
    notes.number(label.key, on.size, size);
    let ranks = 0;
    for (const card of heap.cards) {
      notes.note(label.key, on.card, packIndex(card), heap.size > 13 ? 0.5 : 1);
      ranks += rankNumber(card);
    }
    notes.amount(label.key, on.ranks, ranks / 4);
    if (top && !label.isHand) {
      notes.number(label.key, on['top rank'], rankNumber(top));
      notes.note(label.key, on['top suit'], suitNumber(top));
      notes.note(label.key, on['top role'], scene.roles[suitNumber(top)] as number);
    }
  }
  noteHand(notes, scene);
  for (const [heap, tally] of scene.shared) {
    noteMelds(notes, scene, heap.label.key, heap.top as AnyCard);
    if (heap.size <= fewCards) noteFewCards(notes, scene, heap, tally);
  }
  for (let suit = 0; suit < 4; suit++) {
    const role = scene.roles[suit] as number;
    notes.amount(role || suit, on.unseen, scene.unseen.ofSuit(suit));
    for (const rival of scene.rivals) {
      if (rival?.possible.ofSuit(suit) !== 0) continue;
      notes.note(rival.key, on.void, suit);
      if (role !== 0) notes.note(rival.key, on['void in role'], role);
    }
  }
}

function noteHand(notes: Notes, { hand, held, roles, shared }: Scene): void {
  if (hand.length === 0) return;
  // Until `data` names a suit, a lone card face up may stand for one, as when it offers trumps.
  const upcard = shared.find(([{ size }]) => size === 1)?.[0];
  for (const card of hand) {
    const [suit, rank] = [suitNumber(card), rankNumber(card)];
    const role = roles[suit] as number;
    notes.note(0, on.rank, rank);
    if (role !== 0) notes.note(0, on['rank in role'], role + rank);
    else if (upcard && hand.length <= fewCards) {
      const kin = kinship(suit, suitNumber(upcard.top as AnyCard));
      notes.note(upcard.label.key, on['rank in role'], 16 * kin + rank);
    }
  }
  for (let suit = 0; suit < 4; suit++) {
    const count = Math.min(held.ofSuit(suit), 8);
    notes.note(suit, on.suit, count);
    notes.note(roles[suit] as number, on.role, count);
  }
  for (let rank = 1; rank <= 13; rank++) {
    if (held.ofRank(rank) > 1) notes.note(0, on.pairs, Math.min(held.ofRank(rank), 4));
  }
}

function noteFewCards(notes: Notes, scene: Scene, heap: PileKnowledge, tally: CardCounts): void {
  const { held, roles, hand } = scene;
  const { key } = heap.label;
  const led = suitNumber(heap.cards[0] as AnyCard);
  notes.note(key, on['led suit'], led);
  notes.note(key, on['led role'], roles[led] as number);
  notes.note(key, on['led held'], Math.min(held.ofSuit(led), 4));
  heap.cards.forEach((card, place) => {
    const [suit, rank] = [suitNumber(card), rankNumber(card)];
    if (tally.above(suit, rank, 1) > 0) return;
    // How far back the best card of each suit was laid tells who holds a trick.
    const which = suit === led ? -1 : roles[suit] || suit;
    notes.note(key, on.best, mix(which, heap.size - place));
    notes.note(key, on['best height'], which, heightOf(rank) / 8);
    if (suit === led) notes.note(key, on.best, mix(-2, scene.unseen.above(suit, rank, 3)));
  });
  if (hand.length > fewCards) return;
  let [matches, best, flush] = [0, 0, 0];
  for (const card of hand) {
    const [suit, rank] = [suitNumber(card), rankNumber(card)];
    matches += tally.ofRank(rank);
    if (tally.ofRank(rank) > 0) best = Math.max(best, heightOf(rank));
    flush = Math.max(flush, held.ofSuit(suit) + tally.ofSuit(suit));
  }
  notes.note(key, on.matches, Math.min(matches, 4));
  notes.amount(key, on['best match'], best);
  notes.note(key, on.flush, Math.min(flush, 5));
}

/** The piles of a row are alike, so most of what is noticed of them is added up. */
function noteInRow(notes: Notes, { label, size, cards, top, isSeen }: PileKnowledge): void {
  const { key, rowKey } = label;
  notes.amount(key, on.size, size);
  notes.note(rowKey, on['row size'], Math.min(size, 13), 0.5);
  if (size === 0) return;
  if (!isSeen) {
    notes.note(rowKey, on.unknown, Number(!top), 0.5);
    if (top) notes.amount(rowKey, on.ranks, rankNumber(top));
    return;
  }
  let [inSuit, inOrder] = [0, 0];
  cards.forEach((card, place) => {
    const depth = size - 1 - place;
    if (depth < 3) notes.note(rowKey, on['near top'], 16 * depth + rankNumber(card), 0.5);
    const under = cards[place - 1];
    if (!under || Math.abs(rankNumber(under) - rankNumber(card)) !== 1) return;
    if (suitNumber(under) === suitNumber(card)) inSuit++;
    else inOrder++;
  });
  notes.amount(rowKey, on.sequence, inOrder);
  notes.amount(rowKey + 1, on.sequence, inSuit);
}
