import { isAnyCard, type Suit, suits } from '../../cards/card';
import { type Fields, isNested } from '../../input/untrusted';
import { keyOfText, mix, mostNotes, type Notes, topics } from './notes';
import { type Scene, seatsOn } from './scene';
import { kinship, rankNumber, suitNumber } from './card-counts';

// prettier-ignore
const on = /* @__PURE__ */ topics(
  'number', 'lead', 'flag', 'player', 'suit', 'suit held', 'rank', 'word', 'length', 'any', 'last',
);

/** Of a longer list, the rest are noticed only as members. */
const mostPlaces = 8;
/** More would make nearly every suit's role a new one. */
const mostNamedSuits = 3;

/**
 * Notes every value in some JSON under its path, in which a player is their seat counted from the
 * viewer's. A suit that it names gives the scene's suits their roles, as trumps do.
 */
export function noteData(
  notes: Notes,
  scene: Scene,
  players: readonly string[],
  seat: number,
  subject: number,
  data: unknown,
): void {
  let budget = mostNotes;
  const namedSuits: (readonly [path: number, suit: number])[] = [];

  function noteText(path: number, text: string): void {
    const player = players.indexOf(text);
    const suit = suits.indexOf(text as Suit);
    if (player >= 0) notes.note(path, on.player, seatsOn(players, seat, player));
    else if (suit >= 0) {
      notes.note(path, on.suit, suit);
      notes.number(path, on['suit held'], scene.held.ofSuit(suit));
      namedSuits.push([path, suit]);
    } else if (isAnyCard(text)) {
      notes.note(path, on.suit, suitNumber(text));
      notes.note(path, on.rank, rankNumber(text));
    } else notes.note(path, on.word, keyOfText(text));
  }

  function noteList(path: number, list: readonly unknown[]): void {
    notes.number(path, on.length, list.length);
    for (let place = 0; place < list.length && budget > 0; place++) {
      if (place < mostPlaces) noteValue(mix(path, place), list[place]);
      if (typeof list[place] === 'string') noteValue(path ^ on.any, list[place]);
    }
    if (list.length > 1) noteValue(path ^ on.last, list[list.length - 1]);
  }

  function noteRecord(path: number, record: Fields): void {
    const own = record[players[seat] as string];
    for (const name in record) {
      const value = record[name];
      const player = players.indexOf(name);
      const field = mix(path, player < 0 ? keyOfText(name) : seatsOn(players, seat, player));
      noteValue(field, value);
      if (player >= 0 && player !== seat && typeof value === 'number' && typeof own === 'number')
        notes.note(field, on.lead, Math.sign(own - value));
    }
  }

  function noteValue(path: number, value: unknown): void {
    if (--budget < 0) return;
    if (typeof value === 'number') notes.number(path, on.number, value);
    else if (typeof value === 'string') noteText(path, value);
    else if (Array.isArray(value)) noteList(path, value);
    else if (isNested(value)) noteRecord(path, value);
    else if (value !== undefined) notes.note(path, on.flag, value === null ? 2 : Number(value));
  }

  noteValue(subject, data);
  // By path, since a store may have put a record's fields in another order.
  for (const [path, named] of namedSuits.sort(([a], [b]) => a - b).slice(0, mostNamedSuits)) {
    for (let suit = 0; suit < 4; suit++) {
      // Colour counts only beside a lone suit, to keep the roles few.
      const kin = namedSuits.length > 1 ? Number(suit === named) : kinship(suit, named);
      scene.roles[suit] = mix((scene.roles[suit] as number) ^ path, kin);
    }
  }
}
