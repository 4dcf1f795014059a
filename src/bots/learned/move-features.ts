import { type AnyCard, isAnyCard, type Suit, suits } from '../../cards/card';
import type { AnyAction, Plan } from '../../define/definition/plan';
import type { Field } from '../../define/definition/types/layout';
import { noteCard, noteCardBriefly, noteRank, noteSuit } from './card-features';
import { keyOfText, mix, type Notes, topics } from './notes';
import { type PileKnowledge, type Scene, seatsOn } from './scene';
import { kinship, rankNumber, suitNumber, CardCounts } from './card-counts';

// prettier-ignore
const on = /* @__PURE__ */ topics(
  'type', 'number', 'word', 'player', 'seat and rank', 'count', 'suit left', 'suits', 'ranks',
  'source', 'depth', 'beneath', 'beneath rank', 'beside', 'pile size', 'pile top', 'onto', 'gain',
);

/** Of a longer sequence, the cards between these and the last are noticed only as members. */
const mostPlaces = 4;

const rankNames = ['', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/** For each type of action, its key, and each field with its own. */
export type MoveKeys = ReadonlyMap<string, readonly [number, (readonly [string, Field, number])[]]>;

export function moveKeysOf({ actions }: Plan): MoveKeys {
  return new Map(
    [...actions].map(([type, fields]) => {
      const key = keyOfText(type);
      return [type, [key, fields.map(([name, kind]) => [name, kind, mix(key, keyOfText(name))])]];
    }),
  );
}

/** Gives a function that notes the fields of any of a scene's moves. */
export function moveNoter(
  notes: Notes,
  scene: Scene,
  players: readonly string[],
  seat: number,
  keys: MoveKeys,
): (move: AnyAction) => void {
  /** The player and the card that the move has named so far. A lone card in hand needs no naming. */
  let target = 0;
  let moved: AnyCard | undefined;

  function noteOneCard(subject: number, card: AnyCard): void {
    moved = card;
    noteCard(notes, scene, subject, card);
    if (players.length > 1) notes.note(subject, on['seat and rank'], 16 * seat + rankNumber(card));
    if (!scene.hand.includes(card)) noteSource(notes, scene, subject, card);
  }

  function noteChoice(subject: number, value: string | number, choices: readonly unknown[]): void {
    const player = players.indexOf(value as string);
    if (player >= 0) {
      notes.note(subject, on.player, (target = seatsOn(players, seat, player)));
    } else if (isAnyCard(value)) {
      noteOneCard(subject, value);
    } else if (typeof value === 'string') {
      notes.note(subject, on.word, keyOfText(value));
      const [suit, rank] = [suits.indexOf(value as Suit), rankNames.indexOf(value)];
      if (suit >= 0) noteSuit(notes, scene, subject, suit);
      if (rank > 0) noteRank(notes, scene, subject, rank, target);
    } else {
      notes.number(subject, on.number, value);
      if (choices.length === 13 && choices[0] === 1) noteRank(notes, scene, subject, value, target);
      // A choice among as many numbers as a row has piles is likely to pick one of them.
      const index = choices.indexOf(value);
      for (const heap of scene.heaps) {
        const { label } = heap;
        const isPicked = label.index === index && label.rowLength === choices.length;
        if (isPicked && (label.owner < 0 || label.owner === target))
          notePicked(notes, subject + label.rowKey, heap, moved);
      }
    }
  }

  return (move) => {
    const [key, fields] = keys.get(move.type) ?? [0, []];
    target = 0;
    moved = scene.hand.length === 1 ? scene.hand[0] : undefined;
    notes.note(key, on.type, 0);
    for (const [name, kind, subject] of fields) {
      const value = move[name];
      if (kind === 'card') noteOneCard(subject, value as AnyCard);
      else if (kind === 'cards') noteCards(notes, scene, subject, value as AnyCard[]);
      else if (kind === 'sequence') noteSequence(notes, scene, subject, value as AnyCard[]);
      else if (typeof kind === 'string') notes.number(subject, on.number, Number(value));
      else noteChoice(subject, value as string | number, kind);
    }
  };
}

function noteCards(notes: Notes, scene: Scene, subject: number, cards: readonly AnyCard[]): void {
  notes.number(subject, on.count, cards.length);
  if (cards.length === 0) return;
  for (const card of cards) noteCardBriefly(notes, scene, subject, card);
  const tally = new CardCounts(cards);
  for (let suit = 0; suit < 4; suit++) {
    if (tally.ofSuit(suit) === 0) continue;
    const left = Math.max(0, Math.min(scene.held.ofSuit(suit) - tally.ofSuit(suit), 4));
    notes.note(subject, on['suit left'], 5 * suit + left);
  }
  const first = cards[0] as AnyCard;
  notes.note(subject, on.suits, Number(tally.ofSuit(suitNumber(first)) === cards.length));
  notes.note(subject, on.ranks, Number(tally.ofRank(rankNumber(first)) === cards.length));
}

/** The cards as a set, and then each by its place: the first few, and the last. */
function noteSequence(
  notes: Notes,
  scene: Scene,
  subject: number,
  cards: readonly AnyCard[],
): void {
  noteCards(notes, scene, subject, cards);
  cards.forEach((card, place) => {
    if (place < mostPlaces) noteCardBriefly(notes, scene, mix(subject, place), card);
    if (place === cards.length - 1) noteCardBriefly(notes, scene, mix(subject, -1), card);
  });
}

/** Where a card lies that is not in the hand, and what moving it would lay bare. */
function noteSource(notes: Notes, scene: Scene, subject: number, card: AnyCard): void {
  const heap = scene.heaps.find(({ isSeen, cards }) => isSeen && cards.includes(card));
  if (!heap) return;
  const { label, cards, size } = heap;
  const source = subject + label.rowKey;
  const place = cards.lastIndexOf(card);
  notes.note(source, on.source, Math.min(place, 6));
  notes.note(source, on.depth, Math.min(size - 1 - place, 4));
  const beneath = cards[place - 1];
  if (beneath) {
    notes.note(source, on.beneath, howLaid(card, beneath));
    notes.note(source, on['beneath rank'], rankNumber(beneath));
  }
  if (label.index < 0) return;
  for (const other of scene.heaps) {
    if (other !== heap && other.label.index === label.index && other.label.owner === label.owner)
      notes.note(source + other.label.rowKey, on.beside, Math.min(other.size, 6));
  }
}

function notePicked(
  notes: Notes,
  subject: number,
  heap: PileKnowledge,
  moved: AnyCard | undefined,
): void {
  const { size, top } = heap;
  notes.note(subject, on['pile size'], Math.min(size, 8));
  notes.number(subject, on['pile top'], top ? rankNumber(top) : -1);
  if (!top || !moved) return;
  notes.note(subject, on.onto, howLaid(moved, top));
  notes.amount(subject, on.gain, rankNumber(top) - rankNumber(moved));
}

/** How one card stands to another in suit and in rank, as one case. */
function howLaid(card: AnyCard, under: AnyCard): number {
  const gap = Math.max(-2, Math.min(2, rankNumber(card) - rankNumber(under)));
  return 5 * kinship(suitNumber(card), suitNumber(under)) + gap;
}
