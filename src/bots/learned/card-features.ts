import { type AnyCard, packIndex } from '../../cards/card';
import { mix, type Notes, topics } from './notes';
import type { PileKnowledge, Scene } from './scene';
import { heightOf, kinship, rankNumber, suitNumber, type CardCounts } from './card-counts';

// What is noticed of a card, a suit or a rank, wherever a position or a move names one.

// prettier-ignore
const on = /* @__PURE__ */ topics(
  'card', 'rank', 'suit', 'height', 'role', 'rank in role', 'suit held', 'rank held', 'meld',
  'place in hand', 'place among unseen', 'against top', 'worth against top', 'gap', 'against pile',
  'against pile in role', 'rival outranks', 'rival has suit', 'rival has rank', 'rival has near',
  'rival may have rank', 'exposed', 'hand by kinship',
);

/** What is noticed of each of several cards. */
export function noteCardBriefly(notes: Notes, scene: Scene, subject: number, card: AnyCard): void {
  const { held } = scene;
  const suit = suitNumber(card);
  const rank = rankNumber(card);
  const role = scene.roles[suit] as number;
  notes.note(subject, on.card, packIndex(card));
  notes.note(subject, on.rank, rank);
  notes.note(subject, on.suit, suit);
  notes.amount(subject, on.height, heightOf(rank) - 8);
  if (role !== 0) {
    notes.note(subject, on.role, role);
    notes.note(subject, on['rank in role'], role + rank);
  }
  notes.note(subject, on['suit held'], Math.min(held.ofSuit(suit), 7));
  notes.note(subject, on['place in hand'], standing(held, suit, rank, 3));
  for (const heap of scene.owned) noteAgainstTop(notes, subject, heap, suit, rank);
  for (const [heap] of scene.shared) noteAgainstTop(notes, subject, heap, suit, rank);
}

/** How a card would go with the viewer's hand. */
export function noteMelds(notes: Notes, { held }: Scene, subject: number, card: AnyCard): void {
  const rank = rankNumber(card);
  notes.note(subject, on['rank held'], Math.min(held.ofRank(rank), 4));
  notes.note(subject, on.meld, held.neighbours(suitNumber(card), rank));
}

export function noteCard(notes: Notes, scene: Scene, subject: number, card: AnyCard): void {
  const { exposed, unseen } = scene;
  const suit = suitNumber(card);
  const rank = rankNumber(card);
  noteCardBriefly(notes, scene, subject, card);
  noteMelds(notes, scene, subject, card);
  notes.note(subject, on['place among unseen'], standing(unseen, suit, rank, 4));
  for (const rival of scene.rivals) {
    if (!rival) continue;
    const { key, possible, certain } = rival;
    notes.note(subject + key, on['rival outranks'], standing(possible, suit, rank, 1));
    notes.amount(subject + key, on['rival has suit'], 4 * certain.ofSuit(suit));
    notes.amount(subject + key, on['rival has rank'], 4 * certain.ofRank(rank));
    if (certain.neighbours(suit, rank) !== 0) notes.note(subject + key, on['rival has near'], 0);
  }
  for (const [{ label, cards, size, top }, tally] of scene.shared) {
    const pile = subject + label.key;
    const gap = rank - rankNumber(top as AnyCard);
    if (Math.abs(gap) <= 2) notes.note(pile, on.gap, gap);
    // In a trick, this says whether the card follows suit and leads that suit, and who is to come.
    const follows = Number(suitNumber(cards[0] as AnyCard) === suit);
    const contest = 2 * standing(tally, suit, rank, 1) + follows;
    notes.note(pile, on['against pile'], 8 * contest + Math.min(size, 7));
    notes.note(pile, on['against pile in role'], mix(scene.roles[suit] || suit, contest));
  }
  if (exposed) {
    const count = (other: number): number => Math.min(exposed.ofRank(other), 2);
    notes.note(subject, on.exposed, 9 * count(rank - 1) + 3 * count(rank) + count(rank + 1));
  }
}

/** How many of a suit's cards are above a rank and how many below, each up to `most`, as one case. */
function standing(tally: CardCounts, suit: number, rank: number, most: number): number {
  return tally.above(suit, rank, most) * (most + 1) + tally.below(suit, rank, most);
}

function noteAgainstTop(
  notes: Notes,
  subject: number,
  heap: PileKnowledge,
  suit: number,
  rank: number,
): void {
  const top = heap.top as AnyCard;
  const kin = kinship(suit, suitNumber(top));
  const order = Math.sign(heightOf(rank) - heightOf(rankNumber(top)));
  notes.note(subject + heap.label.key, on['against top'], 3 * kin + order);
  if (kin > 0) notes.note(subject + heap.label.key, on['worth against top'], kin, rank / 8);
}

export function noteSuit(notes: Notes, scene: Scene, subject: number, suit: number): void {
  notes.note(subject, on.role, scene.roles[suit] as number);
  notes.number(subject, on['suit held'], scene.held.ofSuit(suit));
  const noteKin = (pile: number, card: AnyCard): void => {
    const kin = kinship(suit, suitNumber(card));
    notes.note(subject + pile, on['hand by kinship'], 16 * kin + rankNumber(card));
  };
  for (const card of scene.hand) noteKin(0, card);
  for (const [{ label, top }] of scene.shared) noteKin(label.key, top as AnyCard);
  for (const rival of scene.rivals) {
    if (rival?.possible.ofSuit(suit) === 0)
      notes.note(subject + rival.key, on['rival has suit'], 0);
  }
}

/** `target` is how many seats on a player is whom the same move names, if it names one. */
export function noteRank(
  notes: Notes,
  scene: Scene,
  subject: number,
  rank: number,
  target: number,
): void {
  notes.note(subject, on['rank held'], Math.min(scene.held.ofRank(rank), 4));
  scene.rivals.forEach((rival, seat) => {
    if (!rival) return;
    const whose = subject + Number(seat === target);
    notes.note(whose, on['rival has rank'], Math.min(rival.certain.ofRank(rank), 4));
    notes.note(whose, on['rival may have rank'], Math.min(rival.possible.ofRank(rank), 4));
  });
}
